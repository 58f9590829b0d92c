import { NO_NAME } from '../../../engine/people.js';
import type { Language } from '../../../lib/i18n/language.js';
import { itemAt } from '../../../lib/lists.js';
import { nicknameFor } from '../../../school/players/suggested-name.js';
import type { Visit } from '../../../web/http/visit.js';
import type { MatchView } from '../../../web/matches/match-view.js';
import { invitationTo } from '../../../web/matches/new-match.js';
import type { Screen } from '../../../web/render/screen.js';
import type { Modal } from '../../../web/render/views.js';
import { FEWEST_TOKENS } from '../rules/contest.js';
import { messages } from '../rules/messages.js';
import type { View } from '../rules/view.js';
import { boardOf } from './present-board.js';
import { presentContest } from './present-contest.js';
import { section, views } from './views.js';

/** Someone whom a teacher has removed goes by their token's number. */
export function namesOf({ seats }: View, language: Language): string[] {
  return seats.map(({ name }, index) =>
    name === NO_NAME ? messages.in(language)('playerNumber', { number: index + 1 }) : name,
  );
}

/** The viewer's seats that are still in play. */
export function ownSeats({ seats, contest }: View): number[] {
  return seats.flatMap(({ isMine }, index) => (isMine && !contest.tokens[index]?.retired ? index : []));
}

function presentLobby({ id, view, path }: MatchView<View>, visit: Visit): Screen {
  const names = namesOf(view, visit.language);
  const stage = views.template('lobby', {
    path,
    seats: view.contest.tokens.map((_, index) => ({ piece: { number: index + 1, slices: '' }, name: names[index] })),
    invitation: view.code ? invitationTo(visit, view.code) : null,
    canBegin: view.isInCharge && names.length >= FEWEST_TOKENS,
    hasSeat: ownSeats(view).length > 0,
    nickname: nicknameFor(visit, id),
    board: boardOf(view.contest, { targets: [], mover: null }, visit.language),
  });
  const announcement = messages.say('waitingFor', { count: view.freeSeats });
  return { title: section.title, section, stage, announcement, live: true };
}

export function presentGame(match: MatchView<View>, visit: Visit): Screen {
  const { view, path, now, paused } = match;
  if (view.freeSeats > 0) return presentLobby(match, visit);
  const { contest } = view;
  const controls =
    contest.phase.kind === 'over'
      ? views.template('afterwards', null)
      : views.template('controls', { path, paused, isPlaying: ownSeats(view).length > 0, isInCharge: view.isInCharge });
  const names = namesOf(view, visit.language);
  const canAct = itemAt(view.seats, contest.turn).isMine;
  const table = { contest, names, path, canAct, now, paused, language: visit.language, controls };
  return { title: section.title, section, ...presentContest(table) };
}

/** Skipping, resigning and ending: each is a second press away, so that none happens by a slip. */
export function optionsModal({ view, path }: MatchView<View>, { language }: Visit): Modal | null {
  const { contest, isInCharge, freeSeats } = view;
  if (contest.phase.kind === 'over' || (!isInCharge && ownSeats(view).length === 0)) return null;
  const names = namesOf(view, language);
  const hasBegun = freeSeats === 0;
  const body = views.template('options', {
    path,
    step: contest.step,
    skippable: hasBegun ? itemAt(names, contest.turn) : null,
    own: ownSeats(view).map((seat) => ({ seat, name: itemAt(names, seat) })),
    canEnd: isInCharge && hasBegun,
    hasBegun,
  });
  return { title: messages.say('options'), body, closePath: path };
}

/** For a second player at one computer; a newcomer has the form on the page itself. */
export function seatModal({ id, view, path }: MatchView<View>, visit: Visit): Modal | null {
  if (view.freeSeats === 0 || !view.code) return null;
  const body = views.template('sit', {
    action: `${path}/add`,
    nickname: nicknameFor(visit, `${id} ${view.seats.length}`),
  });
  return { title: messages.say('addPlayer'), body, closePath: path };
}
