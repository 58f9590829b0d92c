import { pick } from '../../../src/engine/random.js';
import { ORIENTATIONS } from '../../../src/games/battleship/rules/craft.js';
import { CRAFT_NAMES } from '../../../src/games/battleship/rules/crafts/index.js';
import { boardsOf, newDuel, withSide } from '../../../src/games/battleship/rules/duel/state.js';
import { randomFleet } from '../../../src/games/battleship/rules/fleets.js';
import { battleship } from '../../../src/games/battleship/rules/game.js';
import { presentGame } from '../../../src/games/battleship/web/present.js';
import { player, seeded } from '../../support/random.js';

const personOf = (id) => ({ personId: `${id}-1`, name: id });

export function moveOf({ duel: { space } }, id, random) {
  const point = {
    x: random(space.size + 1),
    y: random(space.size),
    z: random(space.dimensions === 3 ? space.size : 1),
  };
  return pick(
    [
      { kind: 'join', person: personOf(id) },
      { kind: 'place', craft: pick(CRAFT_NAMES, random), orientation: pick(ORIENTATIONS, random), tail: point },
      { kind: pick(['undo', 'random', 'ready'], random) },
      ...Array(3).fill({ kind: 'fire', target: point }),
    ],
    random,
  );
}

/** The same duel with the crafts that are afloat on one side elsewhere, where every shot so far had the same result. */
export function withFleetMoved(duel, side) {
  const seenOf = (other) => String(boardsOf(other)[side].opponentView.marks);
  const { crafts } = boardsOf(duel)[side];
  const [seen, random] = [seenOf(duel), seeded(duel.shots.length + 99)];
  if (crafts.length === 0 || crafts.some((craft) => !craft.isAfloat)) return null;
  for (let tries = 0; tries < 30; tries++) {
    const moved = { ...duel, fleets: withSide(duel.fleets, side, randomFleet(duel.space, random)) };
    if (seenOf(moved) === seen) return moved;
  }
  return null;
}

export default {
  game: battleship,
  present: presentGame,
  setup: (random) => ({
    duel: newDuel(
      pick(
        [
          { dimensions: 2, size: 9 },
          { dimensions: 3, size: 5 },
        ],
        random,
      ),
    ),
    seats: [
      { kind: 'person', playerId: 'ana', person: personOf('ana') },
      random(3) === 0 ? { kind: 'bot', bot: 'medium' } : { kind: 'open', code: 'cdfhjkm' },
    ],
    watcher: null,
  }),
  attempt(state, random) {
    const id = pick(['ana', 'luis'], random);
    return [player(id), moveOf(state, id, random)];
  },
  viewers: () => [player('ana'), player('luis')],
  withOtherSecret(state, viewer) {
    const duel = state.duel.ending ? null : withFleetMoved(state.duel, viewer.id === 'ana' ? 1 : 0);
    return duel && { ...state, duel };
  },
};
