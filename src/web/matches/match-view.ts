import type { Actor } from '../../engine/game.js';
import type { Match } from '../../engine/match.js';
import type { Matches } from '../../engine/matches.js';
import type { Language } from '../../lib/i18n/language.js';
import { type Screen, stampOf } from '../render/screen.js';
import type { Modal } from '../render/views.js';

/** A match as one viewer may know it: all that a presenter gets. */
export interface MatchView<View> {
  id: string;
  /** The match's page. Its actions are at `${path}/name`. */
  path: string;
  view: View;
  viewer: Actor;
  /** The language of the match's content; the reader's is `visit.language`. */
  language: Language;
  createdAt: number;
  /** The match's own time, to subtract from deadlines. */
  now: number;
  paused: boolean;
}

export interface MatchStatus {
  paused: boolean;
  isOver: boolean;
}

/** The match that a request is about. */
export interface MatchLocation {
  id: string;
  path: string;
  /** Without it, members are players and others are spectators of an open match. */
  actor?: Actor;
  /** Who makes this page's moves, if not its viewer: a projector shows no secrets, but the teacher drives it. */
  mover?: Actor;
  /** What surrounds the match on its page, such as a room. */
  surroundings?: {
    revision: number;
    key: string;
    /** Looks again this often, even if nothing is written. */
    recheckMs?: number;
    wrap(screen: Screen, status: MatchStatus): Screen;
    watch(listener: () => void): () => void;
  };
}

/** One viewer's look at a match in its location. */
export class MatchScreen<View> {
  readonly seen: MatchView<View>;
  readonly revision: number;
  readonly #status: MatchStatus;
  readonly #surroundings: MatchLocation['surroundings'];
  #stamp: string | undefined;

  static of<Setup, State, Move, View>(
    { game, referee }: Matches<Setup, State, Move, View>,
    match: Match<State>,
    { id, path, surroundings }: MatchLocation,
    viewer: Actor,
  ): MatchScreen<View> {
    const { language, createdAt, state, time, revision } = match;
    const view = game.view(state, viewer);
    const seen = { id, path, view, viewer, language, createdAt, now: referee.now(match), paused: time.paused };
    return new MatchScreen(seen, revision, game.isOver(state), surroundings);
  }

  private constructor(
    seen: MatchView<View>,
    revision: number,
    isOver: boolean,
    surroundings: MatchLocation['surroundings'],
  ) {
    this.seen = seen;
    this.revision = revision + (surroundings?.revision ?? 0);
    this.#status = { paused: seen.paused, isOver };
    this.#surroundings = surroundings;
  }

  /** The same key means the same screen, whatever others have done meanwhile. */
  get key(): unknown {
    return [this.seen.view, this.#status, this.#surroundings?.key];
  }

  /** A digest pays only for players: every move changes what the host sees, and that is a whole class's worth. */
  get stamp(): string {
    const key = this.seen.viewer.role === 'player' ? this.key : [this.revision, this.#surroundings?.key];
    this.#stamp ??= stampOf(this.revision, JSON.stringify(key));
    return this.#stamp;
  }

  screen(present: (seen: MatchView<View>) => Screen, modal: Modal | undefined): Screen {
    const screen = { path: this.seen.path, stamp: this.stamp, modal, ...present(this.seen) };
    return this.#surroundings?.wrap(screen, this.#status) ?? screen;
  }
}
