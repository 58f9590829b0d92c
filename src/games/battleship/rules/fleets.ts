import { pick, type Random } from '../../../engine/random.js';
import { Board } from './board.js';
import { ORIENTATIONS } from './craft.js';
import { CRAFT_NAMES, CRAFTS, type CraftName } from './crafts/index.js';
import type { Placement } from './placement.js';
import { layersOf, type Space } from './space.js';

/** The smallest board that each craft is dealt on, where it is not `FULL_FLEET_SIZE`. */
const DEALT_FROM: Partial<Record<CraftName, number>> = {
  Cruiser: 5,
  Destroyer: 5,
  Fighter: 5,
  Battleship: 6,
  Bomber: 7,
};
const FULL_FLEET_SIZE = 8;

/** Ships, and in 3D aircraft too. */
export function craftsFor({ dimensions }: Space): CraftName[] {
  return CRAFT_NAMES.filter((name) => dimensions === 3 || CRAFTS[name].kind === 'ship');
}

/** What people and bots are dealt. */
export function fleetFor(space: Space): CraftName[] {
  return craftsFor(space).filter((name) => space.size >= (DEALT_FROM[name] ?? FULL_FLEET_SIZE));
}

function anywhereOnBoard(space: Space, craft: CraftName, random: Random): Placement {
  const orientation = pick(ORIENTATIONS, random);
  const { left, top, width, height } = CRAFTS[craft].shapes[orientation];
  const x = random(space.size - width + 1) - left;
  const y = random(space.size - height + 1) - top;
  return { craft, orientation, position: { x, y, z: random(layersOf(space)) } };
}

/** The dealt fleet, with every legal layout equally likely: a clash starts it all again, which favours no craft. */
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
