import type { Form } from '../../../lib/form.js';
import { verbatim } from '../../../lib/i18n/catalogue.js';
import { editorOf } from '../../../quiz/kinds/editors.js';
import type { Visit } from '../../../web/http/visit.js';
import { pageOf } from '../../../web/render/paging.js';
import type { Screen } from '../../../web/render/screen.js';
import { FREE_PLAY } from '../../settings/setting.js';
import type { Settings } from '../../settings/settings.js';
import type { Teacher } from '../../teachers/teachers.js';
import type { Banks } from '../banks.js';
import { lossesOfExports } from '../export/warnings.js';
import { MOST_MEGABYTES } from '../import/limits.js';
import { bankLanguageOptions } from '../languages.js';
import { DIRECTIONS } from '../order.js';
import { whereTheyPlay } from '../playable.js';
import type { Bank } from '../teachers-banks.js';
import { BANKS, bankPath, type EditorServices, withQuery } from './bank-route.js';
import { messages } from './messages.js';
import { levelOptions, pagesOf, shownQuestion } from './present-question.js';
import { matching, UNPLAYABLE } from './search.js';
import { STARTERS, starterName } from './starters.js';
import { banksTab, type GameLink, views } from './views.js';

const BANKS_A_PAGE = 30;
/** A longer list would make the page heavy. A search finds the questions of the rest. */
const MOST_CATEGORIES = 60;
const DONE = ['imported', 'copied', 'changed', 'saved', 'deleted', 'removed', 'moved', 'gone'] as const;
const GAMES = [
  { id: 'millionaire', use: 'cards', setup: '/millionaire/new' },
  { id: 'trivia', use: 'cards', setup: '/trivia/new' },
  { id: 'hangman', use: 'words', setup: '/hangman' },
] as const;

/** Where the teacher is in a bank's list. It travels in the address through an edit and back. */
export function listPosition(query: Form): Record<string, string> {
  return { search: query.text('search'), show: query.text('show'), page: query.text('page') };
}

export function listPath(bank: Bank, query: Form, changes: Record<string, string | number> = {}): string {
  return withQuery(bankPath(bank.id), { ...listPosition(query), ...changes });
}

export async function banksScreen({ query }: Visit, teacher: Teacher, banks: Banks): Promise<Screen> {
  const { items, pager } = pageOf(await banks.teachers.ownedBy(teacher.id), BANKS_A_PAGE, query, BANKS);
  const stage = views.template('banks', { banks: items, pager, upload: { into: null, megabytes: MOST_MEGABYTES } });
  return banksTab({ title: messages.say('banks'), path: BANKS, stage });
}

function gameLinks(bank: Bank, settings: Settings): GameLink[] {
  if (settings.get(FREE_PLAY) === 'off') return [];
  const playable = GAMES.filter(({ id, use }) => bank.counts[use] > 0 && settings.isOn(id));
  return playable.map(({ id, setup }) => ({ id, path: withQuery(setup, { bank: bank.id }) }));
}

export async function bankScreen(visit: Visit, bank: Bank, { banks, settings }: EditorServices): Promise<Screen> {
  const { query, form, language } = visit;
  const path = bankPath(bank.id);
  const contents = await banks.teachers.contentsOf(bank.id);
  const { entries } = contents;
  const found = await matching(entries, query);
  const { items, pager } = pageOf(pagesOf(found), 1, query, listPath(bank, query, { page: '' }));
  const done = query.oneOf('done', DONE);
  const here = listPath(bank, query);
  const gamesOf = whereTheyPlay(entries.map(({ question }) => question));
  const ticked = form.has('csrf') ? form.list('question') : query.text('ticked').split('.');
  const stage = views.template('bank', {
    bank,
    path,
    done: done && messages.say(done, { count: query.wholeNumber('count') ?? 1 }),
    counts: { ...bank.counts, unplayablePath: withQuery(path, { show: UNPLAYABLE }) },
    games: gameLinks(bank, settings),
    kinds: STARTERS.map((blank) => ({ kind: starterName(blank), name: editorOf(blank).labels(blank).name })),
    categories: [...new Set(entries.flatMap(({ question }) => question.category ?? []))]
      .slice(0, MOST_CATEGORIES)
      .map((value) => ({ value, label: value })),
    language: { options: bankLanguageOptions(language), value: bank.language ?? language },
    isManaging: form.has('name'),
    losses: lossesOfExports(contents),
    list: {
      path,
      action: here,
      directions: DIRECTIONS,
      search: query.text('search'),
      isFiltered: query.text('search') !== '' || query.text('show') === UNPLAYABLE,
      found: found.length,
      rows: items.flat().map(({ id, question }) => ({
        id,
        editPath: withQuery(`${path}/questions/${id}`, listPosition(query)),
        isTicked: ticked.includes(String(id)),
        question: shownQuestion(question, gamesOf(question), language, bank.language),
      })),
      pager,
      levels: levelOptions(language),
    },
  });
  return banksTab({ title: verbatim(bank.name), path: here, stage });
}
