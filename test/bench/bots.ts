import { Board } from '../../src/games/battleship/rules/board.js';
import { BOT_NAMES, BOTS } from '../../src/games/battleship/rules/bots/index.js';
import { randomFleet } from '../../src/games/battleship/rules/fleets.js';
import { pointAt, type Space } from '../../src/games/battleship/rules/space.js';
import { seeded } from '../support/random.js';

const CLASSIC: Space = { dimensions: 2, size: 10 };

/** Each bot sinks the same uniformly placed fleets. `standardError` is that of `meanShots`. */
export function measureBots({ fleets, space = CLASSIC, seed = 1, bots = BOT_NAMES }) {
  return bots.map((bot) => {
    const [placing, aiming] = [seeded(seed), seeded(-seed)];
    let [moves, squaredShots, thinkingMs] = [0, 0, 0];
    for (let fleet = 0; fleet < fleets; fleet++) {
      const board = new Board(space, randomFleet(space, placing));
      let shots = 0;
      for (; !board.isDefeated; shots++) {
        const began = performance.now();
        const square = BOTS[bot](board.opponentView, aiming);
        thinkingMs += performance.now() - began;
        board.shoot(pointAt(space, square));
      }
      moves += shots;
      squaredShots += shots ** 2;
    }
    const meanShots = moves / fleets;
    const standardError = Math.sqrt((squaredShots / fleets - meanShots ** 2) / fleets);
    return { bot, meanShots, standardError, msPerMove: thinkingMs / moves };
  });
}
