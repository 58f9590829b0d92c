import type { Form } from '../../lib/form.js';
import { Refusal } from '../../lib/refusal.js';
import { LEVELS } from '../../quiz/details.js';
import type { Question } from '../../quiz/kinds/index.js';
import type { Visit } from '../../web/http/visit.js';
import type { Screen } from '../../web/render/screen.js';
import type { BankOption, Banks, BankUse, OpenBank } from '../banks/banks.js';
import { readSelection } from '../banks/selection.js';
import { banksWithLevels, kindFields } from '../banks/views.js';
import { MISSED } from './banks-on.js';
import { type MountedMode, pictureOf } from './class-mode.js';
import { isForHomework, lastDayField } from './homework/setup.js';
import { messages } from './messages.js';
import { oneScreenChoice, oneScreenFor } from './one-screen/setup.js';
import { roomsTab, teamCountOptions } from './present-console.js';
import { isPresent, MOST_TEAMS, type Room } from './room.js';
import type { Rooms } from './rooms.js';
import { consolePath } from './viewer.js';
import { type PartOfBank, views } from './views.js';

const NO_BANK = 'none';
const KEEP_TEAMS = 'keep';

/** The questions that were missed in the room's game of that number, or in all its games if `game` is empty. */
export type FindMissed = (room: Room, game: string, use: BankUse) => Promise<Question[]>;

export interface SetupServices {
  rooms: Rooms;
  banks: Banks;
  findMissed: FindMissed;
}

function suitableTeams(room: Room): number {
  return Math.min(MOST_TEAMS, Math.max(2, Math.round(room.seats.filter(isPresent).length / 5)));
}

/** The fields that name a bank, or a part of it. */
export function partIn(form: Form): PartOfBank['fields'] {
  return ['bank', 'only-category', 'questions'].map((name) => [name, form.text(name)]);
}

function tickedIn(form: Form): number[] {
  return form.text('questions').split(',').filter(Boolean).map(Number);
}

/** A game that is started from a bank's page plays a category of it, or the questions ticked there. */
function partOfBank(form: Form, offered: BankOption[]): PartOfBank | null {
  const [bank, category, count] = [
    offered.find(({ value }) => value === form.text('bank')),
    form.text('only-category'),
    tickedIn(form).length,
  ];
  if (!bank || (category === '' && count === 0)) return null;
  return {
    label:
      count > 0
        ? messages.say('tickedOf', { count, bank: bank.label })
        : messages.say('categoryOf', { category, bank: bank.label }),
    hasLevels: count === 0 && bank.hasLevels === true,
    fields: partIn(form),
  };
}

export async function setupScreen(
  visit: Visit,
  room: Room,
  mode: MountedMode,
  { rooms, banks, findMissed }: SetupServices,
): Promise<Screen> {
  const { form, language } = visit;
  const t = messages.in(language);
  const missed = mode.bank ? (await findMissed(room, form.text('game'), mode.bank.use)).length : 0;
  const path = `${consolePath(room.id)}/start/${mode.oneScreenOf ?? mode.id}`;
  const kept = room.teams > 0 ? [{ value: KEEP_TEAMS, label: t('keepTeams', { count: room.teams }) }] : [];
  const asked = visit.request.method === 'POST' ? form : visit.query;
  const offered = mode.bank ? await banks.options(mode.bank.use, language, room.ownerId) : [];
  const part = partOfBank(asked, offered);
  const isHomework = mode.homework !== null && isForHomework(visit);
  // Homework without questions would leave no mark.
  const suggested = isHomework && mode.bank?.use === 'cards' ? (offered[0]?.value ?? '') : '';
  const stage = views.template('setup', {
    part,
    bank: asked.text('bank') || suggested,
    banksWithLevels: `${NO_BANK} ${MISSED} ${banksWithLevels(offered)}`,
    kinds: kindFields(mode.bank?.use === 'cards' ? offered : [], language),
    path,
    backPath: consolePath(room.id),
    title: mode.title,
    blurb: mode.blurb,
    picture: pictureOf(mode),
    banks: [
      ...(mode.bank?.none ? [{ value: NO_BANK, label: mode.bank.none.in(language) }] : []),
      ...offered,
      ...(missed > 0 ? [{ value: MISSED, label: t('missedBank', { count: missed }) }] : []),
    ],
    levels: LEVELS.map((value) => ({ value, label: t(`level${value}`) })),
    teams: mode.needsTeams
      ? { options: [...kept, ...teamCountOptions(language)], value: kept[0]?.value ?? String(suitableTeams(room)) }
      : null,
    fields: mode.setupFields(language, room.seats.filter(isPresent), part !== null && tickedIn(asked).length > 0),
    lastDay: mode.homework && lastDayField(visit),
    isHomework,
    endsCurrent: room.currentId !== null && !isHomework,
    oneScreen: !isHomework && oneScreenFor(mode, rooms.modes) ? oneScreenChoice(path, partIn(asked)) : null,
  });
  return roomsTab({ title: mode.title, path: mode.oneScreenOf ? `${path}?devices=none` : path, stage });
}

/** The chosen bank, cut to the chosen questions, category, levels and kinds. */
export async function readEdition(
  visit: Visit,
  room: Room,
  mode: MountedMode,
  { banks, findMissed }: SetupServices,
): Promise<OpenBank | null | Refusal> {
  const { form, language } = visit;
  const chosen = form.text('bank');
  if (!mode.bank || (mode.bank.none && [NO_BANK, ''].includes(chosen))) return null;
  const { use } = mode.bank;
  const open = async (): Promise<OpenBank | Refusal> => {
    if (chosen === MISSED)
      return { ...(await banks.editions.publish(await findMissed(room, form.text('game'), use))), language };
    const ticked = tickedIn(form);
    return ticked.length > 0
      ? banks.openTicked(chosen, ticked, language, room.ownerId)
      : banks.open(chosen, language, room.ownerId);
  };
  const whole = await open();
  const bank = whole instanceof Refusal ? whole : await banks.narrow(whole, use, readSelection(form));
  return bank instanceof Refusal || bank[use].length > 0 ? bank : new Refusal(messages.say('emptyBank'), 'bank');
}

/** The name of the bank that the form chose, and of its category. */
export async function readTopic(
  visit: Visit,
  room: Room,
  mode: MountedMode,
  { banks }: SetupServices,
): Promise<string | undefined> {
  const { form, language } = visit;
  const offered = mode.bank ? await banks.options(mode.bank.use, language, room.ownerId) : [];
  const bank = offered.find(({ value }) => value === form.text('bank'));
  return bank && (form.text('only-category') || bank.label);
}

/** How many teams to deal before the game, or null to leave them as they are. */
export function readTeams({ form }: Visit, room: Room, mode: MountedMode): number | null {
  if (!mode.needsTeams) return null;
  return form.wholeNumber('teams', 2, MOST_TEAMS) ?? (room.teams > 0 ? null : suitableTeams(room));
}
