import { Refusal } from '../../lib/refusal.js';
import { LEVELS } from '../../quiz/details.js';
import type { Question } from '../../quiz/kinds/index.js';
import type { Visit } from '../../web/http/visit.js';
import type { Screen } from '../../web/render/screen.js';
import type { Banks, BankUse, OpenBank } from '../banks/banks.js';
import type { MountedMode } from './class-mode.js';
import { messages } from './messages.js';
import { pictureOf, roomsTab, teamCountOptions } from './present-console.js';
import { isPresent, MOST_TEAMS, type Room } from './room.js';
import { consolePath } from './viewer.js';
import { views } from './views.js';

const NO_BANK = 'none';
const MISSED = 'missed';
const KEEP_TEAMS = 'keep';

/** The questions that were missed in the room's game of that number, or in all its games if `game` is empty. */
export type FindMissed = (room: Room, game: string, use: BankUse) => Promise<Question[]>;

export interface SetupServices {
  banks: Banks;
  findMissed: FindMissed;
}

function suitableTeams(room: Room): number {
  return Math.min(MOST_TEAMS, Math.max(2, Math.round(room.seats.filter(isPresent).length / 5)));
}

export async function setupScreen(
  visit: Visit,
  room: Room,
  mode: MountedMode,
  { banks, findMissed }: SetupServices,
): Promise<Screen> {
  const { form, language } = visit;
  const t = messages.in(language);
  const missed = mode.bank ? (await findMissed(room, form.text('game'), mode.bank.use)).length : 0;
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
      ...(mode.bank ? await banks.options(mode.bank.use, language, room.ownerId) : []),
      ...(missed > 0 ? [{ value: MISSED, label: t('missedBank', { count: missed }) }] : []),
    ],
    levels: LEVELS.map((value) => ({ value, label: t(`level${value}`) })),
    teams: mode.needsTeams
      ? { options: [...kept, ...teamCountOptions(language)], value: kept[0]?.value ?? String(suitableTeams(room)) }
      : null,
    fields: mode.setupFields(language, room.seats.filter(isPresent)),
    endsCurrent: room.currentId !== null,
  });
  return roomsTab({ title: mode.title, path, stage });
}

/** The chosen bank, cut to the chosen levels. No level ticked means all, and a question with no level always stays. */
export async function readEdition(
  visit: Visit,
  room: Room,
  mode: MountedMode,
  { banks, findMissed }: SetupServices,
): Promise<OpenBank | null | Refusal> {
  const { form, language } = visit;
  const chosen = form.text('bank');
  if (!mode.bank || (mode.bank.none && [NO_BANK, ''].includes(chosen))) return null;
  const bank = chosen === MISSED ? null : await banks.open(chosen, language, room.ownerId);
  if (bank instanceof Refusal) return bank;
  const all: Question[] = bank?.[mode.bank.use] ?? (await findMissed(room, form.text('game'), mode.bank.use));
  const levels = form.list('level');
  const questions = all.filter(({ level }) => level === null || levels.length === 0 || levels.includes(String(level)));
  if (questions.length === 0) return new Refusal(messages.say('emptyBank'), 'bank');
  if (bank && questions.length === all.length) return bank;
  return { ...(await banks.editions.publish(questions)), language: bank?.language ?? language };
}

/** How many teams to deal before the game, or null to leave them as they are. */
export function readTeams({ form }: Visit, room: Room, mode: MountedMode): number | null {
  if (!mode.needsTeams) return null;
  return form.wholeNumber('teams', 2, MOST_TEAMS) ?? (room.teams > 0 ? null : suitableTeams(room));
}
