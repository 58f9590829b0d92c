import { pick, type Random } from '../../../../engine/random.js';
import type { Board, OpponentView } from '../../rules/board.js';
import { BOX, ORIENTATIONS } from '../../rules/craft.js';
import { craftsFor } from '../../rules/fleets.js';
import type { Point, Space } from '../../rules/space.js';
import { javaRandom } from './java-random.js';
import type { ScriptedPlayer } from './player.js';

const TRIES = 100;

/** Places and shoots at random from a seed. A seed must always give the same game, so the order of draws is fixed. */
export class RandomPlayer implements ScriptedPlayer {
  readonly name: string;
  readonly kind = 'PlayerRandom';
  readonly #random: Random;

  constructor(name: string, seed: bigint) {
    this.name = name;
    this.#random = javaRandom(seed);
  }

  placeCrafts(board: Board): void {
    for (const craft of craftsFor(board.space)) {
      const orientation = pick(ORIENTATIONS, this.#random);
      for (let tried = 0; tried < TRIES; tried++) {
        const placement = { craft, orientation, position: this.#drawPoint(board.space, BOX) };
        if (board.obstacleTo(placement)) continue;
        board.place(placement);
        break;
      }
    }
  }

  nextShot({ space }: OpponentView): Point {
    return this.#drawPoint(space, 0);
  }

  #drawPoint({ dimensions, size }: Space, margin: number): Point {
    const draw = (): number => this.#random(size + margin) - margin;
    return { x: draw(), y: draw(), z: dimensions === 3 ? draw() : 0 };
  }
}
