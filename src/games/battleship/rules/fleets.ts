import { pick, type Random } from '../../../engine/random.js';
import { Board } from './board.js';
import { ORIENTATIONS } from './craft.js';
import { CRAFT_NAMES, CRAFTS, type CraftName } from './crafts/index.js';
import type { Placement } from './placement.js';
import { layersOf, type Space } from './space.js';

/** A small board gets a smaller fleet. These crafts join it at the size given, and the rest at `FULL_FLEET_SIZE`. */
const SMALLEST_BOARD: Partial<Record<CraftName, number>> = {
  Cruiser: 5,
  Destroyer: 5,
  Fighter: 5,
  Battleship: 6,
  Bomber: 7,
};
const FULL_FLEET_SIZE = 8;

/** A flat board has only ships, and a cube has aircraft too. */
export function craftsFor({ dimensions }: Space): CraftName[] {
  return CRAFT_NAMES.filter((name) => dimensions === 3 || CRAFTS[name].kind === 'ship');
}

/** The fleet that people and bots must place on a board of this size. */
export function fleetFor(space: Space): CraftName[] {
  return craftsFor(space).filter((name) => space.size >= (SMALLEST_BOARD[name] ?? FULL_FLEET_SIZE));
}

function anywhereOnBoard(space: Space, craft: CraftName, random: Random): Placement {
  const orientation = pick(ORIENTATIONS, random);
  const { left, top, width, height } = CRAFTS[craft].shapes[orientation];
  const x = random(space.size - width + 1) - left;
  const y = random(space.size - height + 1) - top;
  return { craft, orientation, position: { x, y, z: random(layersOf(space)) } };
}

/** Places the fleet at random. A clash starts the whole fleet again, so that every legal layout is equally likely. */
export function randomFleet(space: Space, random: Random): Placement[] {
  const names = fleetFor(space);
  for (;;) {
    const board = new Board(space);
    for (const name of names) {
      const placement = anywhereOnBoard(space, name, random);
      if (board.obstacleTo(placement)) break;
      board.place(placement);
    }
    if (board.crafts.length === names.length) return board.crafts.map((craft) => craft.placement);
  }
}
