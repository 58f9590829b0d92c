import type { Language } from '../lib/i18n/language.js';
import { migrateField } from '../lib/migration.js';
import { Refusal } from '../lib/refusal.js';
import type { Collection } from '../store/collection.js';
import { WriteError } from '../store/errors.js';
import type { Store } from '../store/store.js';
import type { Actor, Context, Game, PlayerId } from './game.js';
import type { LedgerQueue } from './ledger-queue.js';
import { type Match, matchSchema } from './match.js';
import { type Person, peopleIn, renamed } from './people.js';
import type { Clock } from './play-clock.js';
import type { Random } from './random.js';
import { Referee } from './referee.js';

export interface EngineOptions {
  store: Store;
  clock: Clock;
  random: Random;
  ledgerQueue: LedgerQueue;
  /** Called before the match is written, so a player's list can be ahead of the matches but never behind. */
  onJoin(player: PlayerId, game: string, matchId: string): Promise<void>;
}

/** What is derived from a game's matches: statistics, rankings, archives. */
export interface Ledger<State> {
  /** Changes whenever there is something new to record, and is null while there is nothing. */
  mark(state: State): string | null;
  /** May run more than once for the same match, and must then count it once. */
  record(match: Match<State>): Promise<void>;
}

/** `before` and `after` span the write that the move shared with others. */
export interface Played<State> {
  before: Match<State>;
  after: Match<State>;
  refusal: Refusal | null;
}

/** Runs the matches of one game: load, expire, play, save, publish. Unknown ids give `undefined`. */
export class Matches<Setup, State, Move, View> {
  readonly game: Game<Setup, State, Move, View>;
  readonly referee: Referee<Setup, State, Move, View>;
  readonly #stored: Collection<Match<State>>;

  constructor(engine: EngineOptions, game: Game<Setup, State, Move, View>, ledger?: Ledger<State>) {
    const markOf = (match: Match<State> | undefined): string | null => (match && ledger?.mark(match.state)) ?? null;
    const hasNews = (before: Match<State> | undefined, after: Match<State> | undefined): boolean =>
      markOf(after) !== null && markOf(after) !== markOf(before);
    this.game = game;
    this.referee = new Referee(game, engine.clock, engine.random);
    this.#stored = engine.store.collection(game.id, {
      schema: matchSchema(game.schema),
      migrations: game.migrations?.map((migrate) => migrateField('state', migrate)),
      async beforeWrite(id, before, after) {
        const known = before ? game.members(before.state) : [];
        const joined = after ? game.members(after.state).filter((player) => !known.includes(player)) : [];
        await Promise.all(joined.map((player) => engine.onJoin(player, game.id, id)));
        if (hasNews(before, after)) await engine.ledgerQueue.note({ game: game.id, match: id });
      },
      async afterWrite(id, before, after) {
        if (hasNews(before, after)) await engine.ledgerQueue.record({ game: game.id, match: id });
      },
    });
    engine.ledgerQueue.register(game.id, async (id) => {
      const match = await this.#stored.get(id);
      if (match && markOf(match) !== null) await ledger?.record(match);
    });
  }

  /** Starting a match that exists returns it as it is. */
  start(id: string, language: Language, setup: Setup): Promise<Match<State>> {
    return this.#stored.update(id, (match) => match ?? this.referee.begin(id, language, setup));
  }

  async read(id: string): Promise<Match<State> | undefined> {
    const match = await this.#stored.get(id);
    if (!match || this.referee.timeLeft(match) !== 0) return match;
    return (await this.#change(id, (current) => current))?.after;
  }

  /** Like `read`, but if a deadline that has passed cannot be saved, it gives the match as it was before. */
  readSaved(id: string): Promise<Match<State> | undefined> {
    return this.read(id).catch((error: unknown) => {
      if (!(error instanceof WriteError)) throw error;
      return this.#stored.get(id);
    });
  }

  /** The match as it was last saved. No deadline is applied, so looking never makes it newer. */
  peek(id: string): Promise<Match<State> | undefined> {
    return this.#stored.get(id);
  }

  /** `by` is asked in the move's own turn, when the match is as the move will find it. */
  play(
    id: string,
    by: Actor | ((state: State) => Actor | Refusal),
    move: Move,
    receipt?: string,
  ): Promise<Played<State> | undefined> {
    return this.#change(id, (match) => {
      const actor = typeof by === 'function' ? by(match.state) : by;
      return actor instanceof Refusal ? actor : this.referee.play(match, actor, move, receipt);
    });
  }

  /** A change that is not a move, such as a teacher renaming someone. */
  async amend(id: string, change: (state: State, context: Context) => State): Promise<void> {
    await this.#change(id, (match) => this.referee.amend(match, change));
  }

  /** Nobody, once the match is over. */
  async peoplePlaying(id: string): Promise<Person[]> {
    const state = (await this.read(id))?.state;
    return state === undefined || this.game.isOver(state) ? [] : peopleIn(state);
  }

  /** A null name removes the person. */
  renamePerson(id: string, personId: string, name: string | null): Promise<void> {
    return this.amend(id, (state, context) => {
      const isEjected =
        name === null && !this.game.isOver(state) && peopleIn(state).some((person) => person.personId === personId);
      return renamed(
        (isEjected && this.game.eject?.(state, personId, context)) || state,
        this.game.schema,
        personId,
        name,
      );
    });
  }

  setPaused(id: string, paused: boolean): Promise<Played<State> | undefined> {
    return this.#change(id, (match) => this.referee.setPaused(match, paused));
  }

  remove(id: string): Promise<void> {
    return this.#stored.remove(id);
  }

  /** Removes a match for its age, so that it can still be recovered. */
  retire(id: string): Promise<void> {
    return this.#stored.retire(id);
  }

  scan(): AsyncGenerator<[id: string, match: Match<State>]> {
    return this.#stored.scan({ needsAll: true });
  }

  /** With a `viewer`, changes that the game says do not concern them are passed over. */
  watch(id: string, listener: () => void, viewer?: Actor): () => void {
    return this.#stored.watch(id, (before, after) => {
      const isMove = viewer && before && after && before.time.paused === after.time.paused;
      if (!isMove || (this.game.concerns?.(before.state, after.state, viewer) ?? true)) listener();
    });
  }

  async #change(
    id: string,
    change: (match: Match<State>) => Match<State> | Refusal,
  ): Promise<Played<State> | undefined> {
    if (!(await this.#stored.get(id))) return undefined;
    const { before, after, result } = await this.#stored.transact(id, (stored) => {
      const match = stored && this.referee.expire(stored);
      const next = match && change(match);
      return next instanceof Refusal ? { next: match, result: next } : { next, result: null };
    });
    return before && after && { before, after, refusal: result };
  }
}
