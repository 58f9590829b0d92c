import { type RequestHandler, Router } from 'express';
import type { PlayerId } from '../../../engine/game.js';
import type { Matches } from '../../../engine/matches.js';
import type { Person } from '../../../engine/people.js';
import type { GameServices, MountedGame, Unfinished, WayOut } from '../../../school/games/game-module.js';
import { notFound } from '../../../web/http/problem.js';
import { redirect, sendBack, show } from '../../../web/http/reply.js';
import { route, type Visit } from '../../../web/http/visit.js';
import type { MatchView } from '../../../web/matches/match-view.js';
import type { Screen } from '../../../web/render/screen.js';
import { type Move, type Setup, trivia } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import type { State } from '../rules/state.js';
import type { View } from '../rules/view.js';
import { numberIn, readSitting, readTurnMove, TURN_ACTIONS } from './forms.js';
import { readLineup } from './lineup-form.js';
import { optionsModal, ownSeats, presentGame, seatModal } from './present.js';
import { deleteScreen, LOAD_PATH, loadScreen, menuScreen, rulesScreen, summaryOf } from './present-menu.js';
import { setupScreen } from './present-setup.js';
import { careerScreen, finishedScreen, rankingScreen, STATISTICS_PATH } from './present-statistics.js';
import { Statistics } from './records/statistics.js';
import { readTerms, withBankListed } from './setup-form.js';

type Services = Pick<GameServices, 'engine' | 'matchService' | 'store' | 'banks' | 'players' | 'codes'>;

function page(screenFor: (visit: Visit) => Screen | Promise<Screen>): RequestHandler {
  return route(async (visit) => show(visit, await screenFor(visit)));
}

async function start(
  visit: Visit,
  matches: Matches<Setup, State, Move, View>,
  { matchService, banks, players, codes }: Omit<Services, 'engine' | 'store'>,
): Promise<void> {
  const { form } = visit;
  const lineup = readLineup(form);
  const terms = await readTerms(visit, banks);
  if (form.has('list') || Array.isArray(lineup) || Array.isArray(terms)) {
    const refusals = form.has('list') ? [] : [lineup, terms].filter((read) => Array.isArray(read)).flat();
    visit.form = await withBankListed(visit, banks);
    return sendBack(visit, await setupScreen(visit, banks, players), refusals);
  }
  const id = await matchService.start(visit, matches, async (newId): Promise<Setup> => {
    const owner = await visit.player();
    // Last to first, which leaves the first player as the name that this browser goes by.
    const naming = lineup.names.toReversed().map((name) => players.personNamed(owner, name));
    const people: Person[] = (await Promise.all(naming)).reverse();
    const code = lineup.guests > 0 ? await codes.issue('join', `/trivia/${newId}`) : null;
    return { owner, code, people, guests: lineup.guests, terms };
  });
  redirect(visit, `/trivia/${id}`);
}

export function mount({ engine, matchService, store, banks, players, codes }: Services): MountedGame {
  const statistics = new Statistics(store);
  const matches = engine.open(trivia, statistics);

  const saved = async (id: string, player: PlayerId): Promise<MatchView<View> | null> => {
    const match = await pages.unfinished(id, player);
    return match && (match.view.isInCharge || ownSeats(match.view).length > 0) ? match : null;
  };

  const savedGames = async ({ playerId = '' }: Visit): Promise<MatchView<View>[]> => {
    const refs = (await players.get(playerId)).matches.filter(({ game, done }) => game === trivia.id && !done);
    // One match that cannot be read must not hide the others.
    const found = await Promise.all(refs.map(({ id }) => saved(id, playerId).catch(() => null)));
    return found.filter((match) => match !== null);
  };

  const deletable = async (visit: Visit): Promise<MatchView<View>> => {
    const match = await saved(visit.param('id'), visit.playerId ?? '');
    if (match?.view.isInCharge) return match;
    // This explains a game that is gone or is someone else's.
    await pages.viewOf(visit);
    throw notFound();
  };

  const discard = async ({ id, view }: MatchView<View>): Promise<void> => {
    await matches.remove(id);
    if (view.code) await codes.revoke(view.code);
  };

  const remove = async (visit: Visit): Promise<void> => {
    // A form sent twice finds nothing left to delete.
    if (await matches.read(visit.param('id'))) await discard(await deletable(visit));
    redirect(visit, LOAD_PATH);
  };

  /** Its owner deletes a game that nobody else has begun to play. Otherwise the player resigns, and the rest go on. */
  const wayOut = (match: MatchView<View>): WayOut => {
    const { id, view, viewer } = match;
    if (view.isInCharge && (view.freeSeats > 0 || view.seats.every(({ isMine }) => isMine))) {
      return { givingUp: messages.say('givingUpDeletes'), giveUp: () => discard(match) };
    }
    const resign = async (): Promise<void> => {
      // Last to first, since leaving before play begins moves the later seats up.
      for (const seat of ownSeats(view).toReversed()) await matches.play(id, viewer, { kind: 'resign', seat });
    };
    return { givingUp: messages.say('givingUpResigns'), giveUp: resign };
  };

  const screens: Record<string, (visit: Visit) => Screen | Promise<Screen>> = {
    '/trivia': menuScreen,
    '/trivia/rules': rulesScreen,
    '/trivia/new': (visit) => setupScreen(visit, banks, players),
    '/trivia/:id/delete': async (visit) => deleteScreen(await deletable(visit), visit),
    [LOAD_PATH]: async (visit) => loadScreen(await savedGames(visit), visit),
    [STATISTICS_PATH]: (visit) => rankingScreen(visit, statistics, players),
    [`${STATISTICS_PATH}/games`]: (visit) => finishedScreen(visit, statistics),
    [`${STATISTICS_PATH}/players/:key`]: (visit) => careerScreen(visit, statistics),
  };
  const router = Router();
  for (const [path, screenFor] of Object.entries(screens)) router.get(path, page(screenFor));
  router.post(
    '/trivia/new',
    route((visit) => start(visit, matches, { matchService, banks, players, codes })),
  );
  router.post('/trivia/:id/delete', route(remove));

  const pages = matchService.pages(router, matches, {
    pattern: '/trivia/:id',
    present: presentGame,
    whyHeld: ({ contest }) => banks.refuseSolo(contest.terms.bank),
  });
  for (const kind of TURN_ACTIONS)
    pages.action(kind, (visit, getMatch) => readTurnMove(kind, visit, getMatch().view.contest.terms, banks.editions));
  pages
    .pausing((view) => ownSeats(view).length > 0)
    .modal('options', optionsModal)
    .action('sit', (visit) => readSitting(visit, players))
    .action('add', (visit) => readSitting(visit, players), seatModal)
    .action('begin', () => ({ kind: 'begin' }))
    .action('skip', (visit) => ({ kind: 'skip', step: numberIn(visit, 'step') }), optionsModal)
    .action('resign', (visit) => ({ kind: 'resign', seat: numberIn(visit, 'seat') }), optionsModal)
    .action('end', () => ({ kind: 'end' }), optionsModal);

  return {
    router,
    renamePerson: (personId: string, name: string | null): Promise<void> => statistics.renamePerson(personId, name),
    async unfinished(id: string, player: PlayerId): Promise<Unfinished | null> {
      const match = await saved(id, player);
      return match && { path: match.path, summary: summaryOf(match), ...wayOut(match) };
    },
  };
}
