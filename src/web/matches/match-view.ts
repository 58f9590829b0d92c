import type { Actor, PlayerId } from '../../engine/game.js';
import type { Match } from '../../engine/match.js';
import type { Matches } from '../../engine/matches.js';
import type { Language } from '../../lib/i18n/language.js';
import type { Visit } from '../http/visit.js';
import { keyOf } from '../render/key-of.js';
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

/** Null when the modal makes no sense now; the visitor then gets the match's page. */
export type ModalPresenter<View> = (matchView: MatchView<View>, visit: Visit) => Modal | null;

export interface MatchStatus {
  paused: boolean;
  isOver: boolean;
  isLatecomer: boolean;
}

/** The match that a request is about. */
export interface MatchLocation {
  id: string;
  path: string;
  /** Who the visitor is in this match, where that may not be their own player. */
  playerId?: PlayerId;
  /** Without it, members are players and others are spectators of an open match. */
  actor?: Actor;
  /** Who makes this page's moves, if not its viewer. A projector has a spectator's view but posts the host's moves. */
  mover?: Actor;
  /** What the page shows around the match, such as a room's header and the teacher's buttons. */
  container?: {
    revision: number;
    key: string;
    /** The page is worked out again this often, even if nothing is written. */
    recheckMs?: number;
    /** The least time between two live updates of the page. */
    restMs?: number;
    wrap(screen: Screen, status: MatchStatus): Screen;
    watch(listener: () => void): () => void;
  };
}

/** Makes one viewer's screen of a match, with the key and the stamp that tell when it has changed. */
export class MatchScreen<View> {
  readonly matchView: MatchView<View>;
  readonly revision: number;
  readonly #status: MatchStatus;
  readonly #container: MatchLocation['container'];

  static of<Setup, State, Move, View>(
    { game, referee }: Matches<Setup, State, Move, View>,
    match: Match<State>,
    { id, path, container }: MatchLocation,
    viewer: Actor,
  ): MatchScreen<View> {
    const { language, createdAt, state, time, revision } = match;
    const view = game.view(state, viewer);
    const matchView = { id, path, view, viewer, language, createdAt, now: referee.now(match), paused: time.paused };
    const isLatecomer = game.isLatecomer?.(state, viewer) ?? false;
    return new MatchScreen(
      matchView,
      revision,
      { paused: time.paused, isOver: game.isOver(state), isLatecomer },
      container,
    );
  }

  private constructor(
    matchView: MatchView<View>,
    revision: number,
    status: MatchStatus,
    container: MatchLocation['container'],
  ) {
    this.matchView = matchView;
    this.revision = revision + (container?.revision ?? 0);
    this.#status = status;
    this.#container = container;
  }

  /** The same key means the same screen, whatever others have done meanwhile. */
  get key(): unknown {
    return [this.matchView.view, this.#status, this.#container?.key];
  }

  /** Only a player's view is hashed. The host's is large and changes with every move, so its revision is used. */
  get stamp(): string {
    const { viewer, view } = this.matchView;
    const own = viewer.role === 'player' ? `${keyOf(view)} ${JSON.stringify(this.#status)}` : this.revision;
    return stampOf(this.revision, `${own} ${this.#container?.key}`);
  }

  /** The modal that a request asks for, if any. A room's pause hides a pupil's modal with the rest of the game. */
  modal(present: ModalPresenter<View> | undefined, visit: Visit): Modal | null | undefined {
    if (!present) return undefined;
    const { paused, viewer } = this.matchView;
    const modal = this.#container && paused && viewer.role !== 'host' ? null : present(this.matchView, visit);
    return modal && { ...modal, path: visit.request.originalUrl };
  }

  screen(present: (matchView: MatchView<View>) => Screen, modal: Modal | undefined): Screen {
    const screen = { path: this.matchView.path, stamp: this.stamp, modal, ...present(this.matchView) };
    return this.#container?.wrap(screen, this.#status) ?? screen;
  }
}
