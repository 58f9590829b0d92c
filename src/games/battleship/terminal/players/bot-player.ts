import type { Random } from '../../../../engine/random.js';
import type { Board, OpponentView } from '../../rules/board.js';
import { BOTS, type BotName } from '../../rules/bots/index.js';
import { randomFleet } from '../../rules/fleets.js';
import { type Point, pointAt } from '../../rules/space.js';
import type { ScriptedPlayer } from './player.js';

export class BotPlayer implements ScriptedPlayer {
  readonly name: string;
  readonly kind = 'PlayerBot';
  readonly #bot: BotName;
  readonly #random: Random;

  constructor(name: string, bot: BotName, random: Random) {
    this.name = name;
    this.#bot = bot;
    this.#random = random;
  }

  placeCrafts(board: Board): void {
    for (const placement of randomFleet(board.space, this.#random)) board.place(placement);
  }

  nextShot(enemy: OpponentView): Point {
    return pointAt(enemy.space, BOTS[this.#bot](enemy, this.#random));
  }
}
