import { Board, type ShotResult } from '../rules/board.js';
import { errorMessages } from '../rules/messages.js';
import { otherSide, type Pair, SIDES, type Side, winnerOf } from '../rules/sides.js';
import type { Point, Space } from '../rules/space.js';
import { boardText } from './board-text.js';
import { NotStartedError } from './errors.js';
import type { ScriptedPlayer } from './players/player.js';

/** A visualiser is shown the game once after placing and once after each shot, and is then closed. */
export interface Visualiser {
  show(game: ScriptedGame): Promise<void>;
  close(): Promise<void>;
}

export function fullName({ name, kind }: ScriptedPlayer): string {
  return `${name} (${kind})`;
}

interface Shot {
  by: ScriptedPlayer;
  target: Point;
  result: ShotResult;
}

const RULE: string = '='.repeat(34);

/** A game between two scripted players (seeds, command files or bots), who take one shot each in turn. */
export class ScriptedGame {
  readonly space: Space;
  readonly players: Pair<ScriptedPlayer>;
  readonly boards: Pair<Board>;
  #isStarted = false;
  #shotCount = 0;
  #lastShot: Shot | null = null;
  #resigned: Side | null = null;

  constructor(space: Space, players: Pair<ScriptedPlayer>) {
    this.space = space;
    this.players = players;
    this.boards = [new Board(space), new Board(space)];
  }

  get shotCount(): number {
    return this.#shotCount;
  }

  get lastShot(): Shot | null {
    return this.#lastShot;
  }

  get turn(): Side {
    return this.#shotCount % 2 === 0 ? 0 : 1;
  }

  get winner(): ScriptedPlayer | null {
    if (this.#resigned !== null) return this.players[otherSide(this.#resigned)];
    const side = this.#isStarted ? winnerOf(this.boards) : null;
    return side === null ? null : this.players[side];
  }

  get hasEnded(): boolean {
    return this.winner !== null;
  }

  start(): void {
    if (this.#isStarted) return;
    for (const side of SIDES) this.players[side].placeCrafts(this.boards[side]);
    this.#isStarted = true;
  }

  /** No script resigns. This is for the record of a game between people. */
  resign(side: Side): void {
    this.#resigned = side;
  }

  /** Plays one shot. Null if the game has ended or the player to move has no shot left. */
  step(): Shot | null {
    if (!this.#isStarted) throw new NotStartedError(errorMessages.say('notStarted'));
    const by = this.players[this.turn];
    const board = this.boards[otherSide(this.turn)];
    const target = this.hasEnded ? null : by.nextShot(board.opponentView);
    if (!target) return null;
    this.#lastShot = { by, target, result: board.shoot(target) };
    this.#shotCount++;
    return this.#lastShot;
  }

  /** Plays to the end. The visualiser is closed after an error too, so what it has shown is kept. */
  async play(visualiser: Visualiser): Promise<void> {
    try {
      this.start();
      do await visualiser.show(this);
      while (this.step());
    } finally {
      await visualiser.close();
    }
  }

  toString(): string {
    const { winner } = this;
    return [
      `=== ${winner ? 'GAME ENDED' : this.#isStarted ? 'ONGOING GAME' : 'GAME NOT STARTED'} ===`,
      ...SIDES.flatMap((side) => [RULE, fullName(this.players[side]), RULE, boardText(this.boards[side], 'opponent')]),
      RULE,
      `Number of shots: ${this.#shotCount}`,
      ...(this.#resigned === null ? [] : [`${fullName(this.players[this.#resigned])} resigns`]),
      ...(winner ? [`${fullName(winner)} wins`] : []),
    ].join('\n');
  }
}
