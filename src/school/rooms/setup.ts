import { Refusal } from '../../lib/refusal.js';
import { LEVELS, type Question } from '../../quiz/question.js';
import type { Visit } from '../../web/http/visit.js';
import type { Screen } from '../../web/render/screen.js';
import type { OpenBank } from '../banks/banks.js';
import { missedQuestions, playedGames } from '../results/report.js';
import { consolePath } from './attendance.js';
import type { MountedMode } from './class-mode.js';
import { messages } from './messages.js';
import { pictureOf, roomDeskScreen, teamCountOptions } from './present-console.js';
import { isPresent, MOST_TEAMS, type Room } from './room.js';
import type { Rooms } from './rooms.js';
import { views } from './views.js';

const NO_BANK = 'none';
const MISSED = 'missed';
const KEEP_TEAMS = 'keep';

/** In the game that the form's `game` field names, or else in the whole room. */
async function missedIn(visit: Visit, rooms: Rooms, room: Room, mode: MountedMode): Promise<Question[]> {
  return mode.bank ? missedQuestions(await playedGames(rooms, room, visit.form.text('game')), mode.bank.use) : [];
}

function suitableTeams(room: Room): number {
  return Math.min(MOST_TEAMS, Math.max(2, Math.round(room.seats.filter(isPresent).length / 5)));
}

export async function setupScreen(visit: Visit, rooms: Rooms, room: Room, mode: MountedMode): Promise<Screen> {
  const { site, language } = visit;
  const t = messages.in(language);
  const missed = (await missedIn(visit, rooms, room, mode)).length;
  const path = `${consolePath(room.id)}/start/${mode.id}`;
  const kept = room.teams > 0 ? [{ value: KEEP_TEAMS, label: t('keepTeams', { count: room.teams }) }] : [];
  const stage = views.template('setup', {
    path,
    backPath: consolePath(room.id),
    title: mode.title,
    blurb: mode.blurb,
    picture: pictureOf(mode),
    banks: [
      ...(mode.bank?.none ? [{ value: NO_BANK, label: mode.bank.none.in(language) }] : []),
      ...(mode.bank ? await site.banks.options(mode.bank.use, language, room.ownerId) : []),
      ...(missed > 0 ? [{ value: MISSED, label: t('missedBank', { count: missed }) }] : []),
    ],
    levels: LEVELS.map((value) => ({ value, label: t(`level${value}`) })),
    teams: mode.needsTeams
      ? { options: [...kept, ...teamCountOptions(language)], value: kept[0]?.value ?? String(suitableTeams(room)) }
      : null,
    fields: mode.setupFields(language, room.seats.filter(isPresent)),
    endsCurrent: room.currentId !== null,
  });
  return roomDeskScreen({ title: mode.title, path, stage });
}

/** The chosen bank, cut to the chosen levels. No level ticked means all, and a question with no level always stays. */
export async function readEdition(
  visit: Visit,
  rooms: Rooms,
  room: Room,
  mode: MountedMode,
): Promise<OpenBank | null | Refusal> {
  const { form, site, language } = visit;
  const chosen = form.text('bank');
  if (!mode.bank || (mode.bank.none && [NO_BANK, ''].includes(chosen))) return null;
  const bank = chosen === MISSED ? null : await site.banks.open(chosen, language, room.ownerId);
  if (bank instanceof Refusal) return bank;
  const all: Question[] = bank?.[mode.bank.use] ?? (await missedIn(visit, rooms, room, mode));
  const levels = form.list('level');
  const questions = all.filter(({ level }) => level === null || levels.length === 0 || levels.includes(String(level)));
  if (questions.length === 0) return new Refusal(messages.say('emptyBank'), 'bank');
  if (bank && questions.length === all.length) return bank;
  return { ...(await site.banks.editions.publish(questions)), language: bank?.language ?? language };
}

/** How many teams to deal before the game, or null to leave them as they are. */
export function readTeams({ form }: Visit, room: Room, mode: MountedMode): number | null {
  if (!mode.needsTeams) return null;
  return form.wholeNumber('teams', 2, MOST_TEAMS) ?? (room.teams > 0 ? null : suitableTeams(room));
}
