import type { Game } from './game.js';
import { type EngineOptions, type Ledger, Matches } from './matches.js';

type AnyMatches = Pick<
  Matches<unknown, unknown, unknown, unknown>,
  'scan' | 'retire' | 'peoplePlaying' | 'renamePerson'
>;

/** Opens the matches of each game, and keeps them all for the jobs that cover every game. */
export class Engine {
  readonly #options: EngineOptions;
  readonly #byGame = new Map<string, AnyMatches>();

  constructor(options: EngineOptions) {
    this.#options = options;
  }

  /** The matches of every open game, by the game's id. */
  get byGame(): ReadonlyMap<string, AnyMatches> {
    return this.#byGame;
  }

  open<Setup, State, Move, View>(
    game: Game<Setup, State, Move, View>,
    ledger?: Ledger<State>,
  ): Matches<Setup, State, Move, View> {
    const matches = new Matches(this.#options, game, ledger);
    this.#byGame.set(game.id, matches);
    return matches;
  }
}
