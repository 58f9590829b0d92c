import { Refusal } from '../lib/refusal.js';
import type { Actor, Context, Game } from './game.js';
import { type Match, timeOf } from './match.js';
import { messages } from './messages.js';
import type { Clock } from './play-clock.js';
import type { Random } from './random.js';

/**
 * A receipt is the digest of an accepted form. This many lets a class of 35 move several times before one is resent.
 */
const RECEIPTS_KEPT = 200;

/**
 * Applies a game's rules to a match, and handles deadlines, pauses and resent forms. When nothing changes, each method
 * returns the match that it was given.
 */
export class Referee<Setup, State, Move, View> {
  readonly #game: Game<Setup, State, Move, View>;
  readonly #clock: Clock;
  readonly #random: Random;

  constructor(game: Game<Setup, State, Move, View>, clock: Clock, random: Random) {
    this.#game = game;
    this.#clock = clock;
    this.#random = random;
  }

  begin(id: string, language: Match<State>['language'], setup: Setup): Match<State> {
    const context: Context = { now: this.#clock.now(), date: Date.now(), random: this.#random };
    return {
      id,
      language,
      createdAt: context.date,
      updatedAt: context.date,
      revision: 1,
      time: { now: context.now, lag: 0, paused: false },
      receipts: '',
      state: this.#game.start(setup, context),
    };
  }

  now(match: Match<State>): number {
    return timeOf(match, this.#clock.now());
  }

  /** Milliseconds to the next deadline, or null if none is running. */
  timeLeft(match: Match<State>): number | null {
    const dueAt = match.time.paused ? null : (this.#game.clock?.dueAt(match.state) ?? null);
    return dueAt === null ? null : Math.max(0, dueAt - this.now(match));
  }

  expire(match: Match<State>): Match<State> {
    const { clock } = this.#game;
    let current = match;
    while (clock && this.timeLeft(current) === 0) {
      const next = this.amend(current, (state, context) => clock.expire(state, context));
      if (next === current) throw new Error(`The clock of ${this.#game.id} is stuck`);
      current = next;
    }
    return current;
  }

  play(match: Match<State>, by: Actor, move: Move, receipt?: string): Match<State> | Refusal {
    if (receipt && match.receipts.includes(receipt)) return match;
    if (match.time.paused && by.role !== 'host' && !this.#game.allowedWhilePaused?.(move)) {
      return new Refusal(messages.say('paused'));
    }
    const context = this.#contextOf(match);
    const state = this.#game.play(match.state, by, move, context);
    if (state instanceof Refusal) return state;
    if (state === match.state) return match;
    const receipts = receipt
      ? `${match.receipts} ${receipt}`.slice(-RECEIPTS_KEPT * (receipt.length + 1))
      : match.receipts;
    return { ...this.#nextRevision(match, context), state, receipts };
  }

  amend(match: Match<State>, change: (state: State, context: Context) => State): Match<State> {
    const context = this.#contextOf(match);
    const state = change(match.state, context);
    return state === match.state ? match : { ...this.#nextRevision(match, context), state };
  }

  setPaused(match: Match<State>, paused: boolean): Match<State> {
    if (match.time.paused === paused || (paused && this.#game.isOver(match.state))) return match;
    const context = this.#contextOf(match);
    return {
      ...this.#nextRevision(match, context),
      time: { now: context.now, lag: this.#clock.now() - context.now, paused },
    };
  }

  #contextOf(match: Match<State>): Context {
    return { now: this.now(match), date: Date.now(), random: this.#random, isPaused: match.time.paused };
  }

  #nextRevision(match: Match<State>, { now, date }: Context): Match<State> {
    return { ...match, revision: match.revision + 1, updatedAt: date, time: { ...match.time, now } };
  }
}
