import type { RequestHandler, Router } from 'express';
import type { Actor, PlayerId } from '../../engine/game.js';
import type { Match } from '../../engine/match.js';
import type { Matches, Played } from '../../engine/matches.js';
import { messages } from '../../engine/messages.js';
import { peopleIn, personJoining } from '../../engine/people.js';
import { Refusal } from '../../lib/refusal.js';
import { type Explanation, notFound } from '../http/problem.js';
import { moved, redirect, refuse } from '../http/reply.js';
import { route, type Visit } from '../http/visit.js';
import type { PageState } from '../live/live-source.js';
import type { Streams } from '../live/streams.js';
import { afterPupils } from '../live/turns.js';
import type { Screen } from '../render/screen.js';
import type { Modal } from '../render/views.js';
import { matchClosed, matchGone } from './dead-ends.js';
import type { MatchPlayers } from './match-players.js';
import { type MatchLocation, MatchScreen, type MatchView, type ModalPresenter } from './match-view.js';

export interface MatchPagesOptions<State, View> {
  /** The route of a match's page, such as `/hangman/:id`. */
  pattern: string;
  present(matchView: MatchView<View>, visit: Visit): Screen;
  /** Why an invitation admits nobody now. Any stranger may read it, so it names no one and tells nothing of the play. */
  whyClosed?(state: State): Explanation | null;
  /** Why no move can be made in this match for now, for a reason that lies outside it. */
  whyHeld?(state: State): Promise<Refusal | null>;
  /** By default the match is the pattern's `:id`. */
  locate?(visit: Visit): Promise<MatchLocation | { goTo: string }>;
}

/** `getMatch` is a function because most moves are read from the form alone, and need no view to be worked out. */
type MoveReader<Move, View> = (
  visit: Visit,
  getMatch: () => MatchView<View>,
) => Move | Refusal | Promise<Move | Refusal>;

/** The pages of one game's matches: showing, live updates, moves and refusals, plain and as htmx. */
export class MatchPages<Setup, State, Move, View> {
  readonly #router: Router;
  readonly #matches: Matches<Setup, State, Move, View>;
  readonly #streams: Streams;
  readonly #players: MatchPlayers;
  readonly #options: MatchPagesOptions<State, View>;

  constructor(
    router: Router,
    matches: Matches<Setup, State, Move, View>,
    streams: Streams,
    players: MatchPlayers,
    options: MatchPagesOptions<State, View>,
  ) {
    this.#router = router;
    this.#matches = matches;
    this.#streams = streams;
    this.#players = players;
    this.#options = options;
    router.get(options.pattern, this.page());
  }

  /** POST `${pattern}/name` makes the move that `read` finds. With `modal`, a GET opens the form and a refusal keeps it open. */
  action(name: string, read: MoveReader<Move, View>, modal?: ModalPresenter<View>): this {
    return this.#post(name, modal, async (visit, location, getMatch, state) => {
      const held = await this.#options.whyHeld?.(state);
      if (held) return held;
      const move = await read(visit, getMatch);
      if (move instanceof Refusal) return move;
      const mover = location.mover ?? location.actor;
      const playerId = mover?.id ?? location.playerId ?? (await visit.player());
      const receipt = visit.form.has('token') ? visit.sign(`${name} ${visit.form}`).slice(0, 10) : undefined;
      const by = (current: State): Actor | Refusal =>
        mover ?? this.#actorFor(current, playerId) ?? new Refusal(messages.say('notYours'));
      const played = await this.#matches.play(location.id, by, move, receipt);
      await this.#keepName(move, played);
      return played;
    });
  }

  /** POST `${pattern}/pause` and `${pattern}/resume`, for those whom `mayPause` allows. */
  pausing(mayPause: (view: View) => boolean): this {
    for (const name of ['pause', 'resume']) {
      this.#post(name, undefined, async (_visit, location, getMatch) =>
        mayPause(getMatch().view)
          ? this.#matches.setPaused(location.id, name === 'pause')
          : new Refusal(messages.say('notYours')),
      );
    }
    return this;
  }

  /** GET `${pattern}/name` shows a modal over the match. */
  modal(name: string, modal: ModalPresenter<View>): this {
    this.#router.get(`${this.#options.pattern}/${name}`, this.page(modal));
    return this;
  }

  /** The match of this request as its sender sees it, for a route of the game's own. It throws a 404 for strangers. */
  async viewOf(visit: Visit): Promise<MatchView<View>> {
    const location = await this.#locate(visit);
    if ('goTo' in location) throw notFound();
    return this.#matchScreen(visit, location, await this.#matches.read(location.id)).matchView;
  }

  /** A member's unfinished match, for lists of games to go on with; otherwise null. */
  async unfinished(id: string, ownId: PlayerId): Promise<MatchView<View> | null> {
    const match = await this.#matches.read(id);
    const { game } = this.#matches;
    const playerId = await this.#players.idInMatch(ownId, game.id, id);
    if (!match || game.isOver(match.state) || !game.members(match.state).includes(playerId)) return null;
    return MatchScreen.of(this.#matches, match, this.#locationOf(id), { id: playerId, role: 'player' }).matchView;
  }

  page(modal?: ModalPresenter<View>): RequestHandler {
    return route(async (visit) => {
      const first = await this.#locate(visit);
      let location = first;
      let mustLocate = visit.isStream;
      const current = async (): Promise<PageState> => {
        // Finding the location again for every move would cost each of a class's streams more than all the rest.
        if (mustLocate) {
          mustLocate = 'id' in first && first.container?.recheckMs !== undefined;
          location = await this.#locate(visit);
        }
        return 'goTo' in location
          ? location
          : this.#state(visit, location, await this.#matches.read(location.id), modal);
      };
      const watch = (listener: () => void): (() => void) => {
        if ('goTo' in first) return () => undefined;
        const unwatchMatch = this.#matches.watch(first.id, listener, first.actor);
        const unwatchContainer = first.container?.watch(() => {
          mustLocate = true;
          listener();
        });
        return () => {
          unwatchMatch();
          unwatchContainer?.();
        };
      };
      await this.#streams.serve(visit, { current, watch, restMs: 'id' in first ? first.container?.restMs : undefined });
    });
  }

  #post(
    name: string,
    modal: ModalPresenter<View> | undefined,
    act: (
      visit: Visit,
      location: MatchLocation,
      getMatch: () => MatchView<View>,
      state: State,
    ) => Promise<Played<State> | Refusal | undefined>,
  ): this {
    const pattern = `${this.#options.pattern}/${name}`;
    // A reload after a refusal asks for the action's own address.
    this.#router.get(pattern, this.page(modal ?? (() => null)));
    this.#router.post(
      pattern,
      route(async (visit) => {
        const location = await this.#locate(visit);
        if ('goTo' in location) return redirect(visit, location.goTo);
        const match = await this.#matches.read(location.id);
        if (!match) throw matchGone(location);
        this.#viewer(visit, location, match);
        const result = await act(
          visit,
          location,
          () => this.#matchScreen(visit, location, match).matchView,
          match.state,
        );
        const played = result instanceof Refusal ? { before: match, after: match, refusal: result } : result;
        if (!played) throw matchGone(location);
        if (location.mover?.role === 'host') await afterPupils();
        this.#answer(visit, location, played, modal);
      }),
    );
    return this;
  }

  /** A resent form is not refused either, so the person must really be in the match. */
  async #keepName(move: Move, played: Played<State> | undefined): Promise<void> {
    const person = personJoining(move);
    if (!person || !played || played.refusal) return;
    const isSeated = peopleIn(played.after.state).some(({ personId }) => personId === person.personId);
    if (isSeated) await this.#players.useName(person);
  }

  #answer(
    visit: Visit,
    location: MatchLocation,
    { before, after, refusal }: Played<State>,
    modal?: ModalPresenter<View>,
  ): void {
    const matchScreen = this.#matchScreen(visit, location, after);
    const previous = {
      hadModal: modal !== undefined,
      screen: () => this.#screen(visit, this.#matchScreen(visit, location, before)),
    };
    // A resent form changes nothing, but the first reply may have been lost, so it gets the whole stage.
    const shown = refusal || before !== after ? previous : undefined;
    if (refusal) refuse(visit, this.#screen(visit, matchScreen, matchScreen.modal(modal, visit)), refusal, shown);
    else moved(visit, this.#screen(visit, matchScreen), shown);
  }

  #state(
    visit: Visit,
    location: MatchLocation,
    match: Match<State> | undefined,
    presentModal?: ModalPresenter<View>,
  ): PageState {
    if (!match) throw matchGone(location);
    const matchScreen = this.#matchScreen(visit, location, match);
    const modal = matchScreen.modal(presentModal, visit);
    if (modal === null) return { goTo: location.path };
    const wait = Math.min(this.#matches.referee.timeLeft(match) ?? Infinity, location.container?.recheckMs ?? Infinity);
    return {
      revision: matchScreen.revision,
      key: matchScreen.key,
      screen: () => this.#screen(visit, matchScreen, modal),
      changesIn: wait === Infinity ? null : wait,
    };
  }

  #screen(visit: Visit, matchScreen: MatchScreen<View>, modal?: Modal | null): Screen {
    return matchScreen.screen((matchView) => this.#options.present(matchView, visit), modal ?? undefined);
  }

  #matchScreen(visit: Visit, location: MatchLocation, match: Match<State> | undefined): MatchScreen<View> {
    if (!match) throw matchGone(location);
    return MatchScreen.of(this.#matches, match, location, this.#viewer(visit, location, match));
  }

  /** It throws for a stranger. */
  #viewer(visit: Visit, location: MatchLocation, { state }: Match<State>): Actor {
    const viewer = location.actor ?? this.#actorFor(state, location.playerId ?? visit.playerId ?? '');
    if (!viewer) throw matchClosed(location, this.#options.whyClosed?.(state));
    return viewer;
  }

  #actorFor(state: State, id: PlayerId): Actor | null {
    const { game } = this.#matches;
    if (game.members(state).includes(id)) return { id, role: 'player' };
    return game.isOpen?.(state) ? { id, role: 'spectator' } : null;
  }

  async #locate(visit: Visit): Promise<MatchLocation | { goTo: string }> {
    if (this.#options.locate) return this.#options.locate(visit);
    const id = visit.param('id');
    const playerId = visit.playerId && (await this.#players.idInMatch(visit.playerId, this.#matches.game.id, id));
    return { ...this.#locationOf(id), playerId };
  }

  #locationOf(id: string): MatchLocation {
    return { id, path: this.#options.pattern.replace(':id', id) };
  }
}
