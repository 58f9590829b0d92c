import type { Router } from 'express';
import type { Matches } from '../../engine/matches.js';
import type { Limits } from '../http/limits.js';
import { tooFast } from '../http/problem.js';
import type { Visit } from '../http/visit.js';
import type { Streams } from '../live/streams.js';
import { MatchPages, type MatchPagesOptions } from './match-pages.js';
import type { MatchPlayers } from './match-players.js';
import { idOfForm } from './new-match.js';

/** Starts matches for visitors, within the limits on new games, and serves their pages. */
export class MatchService {
  readonly #streams: Streams;
  readonly #limits: Limits;
  readonly #players: MatchPlayers;

  constructor(streams: Streams, limits: Limits, players: MatchPlayers) {
    this.#players = players;
    this.#streams = streams;
    this.#limits = limits;
  }

  /** Adds the match's page to `router`, so fixed paths such as /hangman/rules must be added first. */
  pages<Setup, State, Move, View>(
    router: Router,
    matches: Matches<Setup, State, Move, View>,
    options: MatchPagesOptions<State, View>,
  ): MatchPages<Setup, State, Move, View> {
    return new MatchPages(router, matches, this.#streams, this.#players, options);
  }

  /** Counts a new game against the limits of the site and of `by`, and throws a 429 past either. */
  countNewGame(by: string): void {
    if (!this.#limits.newGamesByPlayer.of(by).take() || !this.#limits.newGames.take()) throw tooFast();
  }

  /**
   * Starts a match from a set-up form, and returns its id. The id comes from the form itself, so a form sent twice
   * finds the match that it began; once that is over, it begins another.
   */
  async start<Setup, State, Move, View>(
    visit: Visit,
    matches: Matches<Setup, State, Move, View>,
    setupFor: (id: string) => Setup | Promise<Setup>,
  ): Promise<string> {
    let id = idOfForm(visit);
    for (let match = await matches.read(id); match; match = await matches.read(id)) {
      if (!matches.game.isOver(match.state)) return id;
      id = visit.sign(id);
    }
    this.countNewGame(await visit.player());
    await matches.start(id, visit.language, await setupFor(id));
    return id;
  }
}
