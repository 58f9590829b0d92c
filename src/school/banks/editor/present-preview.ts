import type { Form } from '../../../lib/form.js';
import type { Language } from '../../../lib/i18n/language.js';
import { filterInSlices } from '../../../lib/slices.js';
import { excerptOf } from '../../../quiz/fault.js';
import type { Question } from '../../../quiz/kinds/index.js';
import type { Visit } from '../../../web/http/visit.js';
import { pageOf } from '../../../web/render/paging.js';
import type { Screen } from '../../../web/render/screen.js';
import type { Banks } from '../banks.js';
import { questionsOf } from '../contents.js';
import type { Draft } from '../drafts.js';
import { duplicatesOf } from '../duplicates.js';
import { labelOf, labels } from '../import/labels.js';
import { KEY_MEANINGS, type Reading, ROLES, type Table } from '../import/reading.js';
import { bankLanguageOptions, readBankLanguage } from '../languages.js';
import { countsOf, whereTheyPlay } from '../playable.js';
import { IMPORT } from './bank-route.js';
import { previewPath } from './import-choices.js';
import { messages } from './messages.js';
import { pagesOf, shownQuestion } from './present-question.js';
import { remarksOf } from './present-remarks.js';
import { UNPLAYABLE } from './search.js';
import { banksTab, type Columns, views } from './views.js';

const DUPLICATES = 'duplicates';
const REMARKS = ['skipped', 'notes'] as const;

export function draftPath(id: string): string {
  return `${IMPORT}/${id}`;
}

function columnsOf(
  { columns, headerLine, mustChoose, hasHtml = false }: Table,
  query: Form,
  language: Language,
): Columns {
  const t = messages.in(language);
  const label = labels.in(language);
  const has = (role: string): boolean => columns.some((column) => column.role === role);
  const switches = [
    { name: 'first-row-is-titles', label: t('firstRowIsTitles'), applies: headerLine === null },
    { name: 'first-is-right', label: t('firstIsRight'), applies: has('option') && !has('key') },
    { name: 'html', label: t('readHtml'), applies: hasHtml },
  ];
  const keyMeanings = [
    { value: '', label: t('workItOut') },
    ...KEY_MEANINGS.map((value) => ({ value, label: label(value) })),
  ];
  return {
    mustChoose,
    isOpen: mustChoose || hasHtml || query.has('role'),
    columns: columns.map(({ title, sample, role }, index) => ({
      label: excerptOf(title, 30) || t('column', { number: index + 1 }),
      hint: excerptOf(sample, 40),
      value: role,
    })),
    roles: ROLES.map((value) => ({ value, label: label(value) })),
    keyIs: has('key') || query.text('key-is') ? { options: keyMeanings, value: query.text('key-is') } : null,
    switches: switches
      .filter(({ name, applies }) => applies || query.has(name))
      .map(({ name, label: text }) => ({ name, label: text, isOn: query.has(name) })),
  };
}

/** The draft's questions that the teacher's own bank of that id already has. */
export async function duplicatesIn(
  bankId: string,
  draft: Draft,
  reading: Reading,
  banks: Banks,
): Promise<Set<Question>> {
  if (bankId === '' || (await banks.teachers.get(bankId))?.ownerId !== draft.ownerId) return new Set();
  const fresh = reading.questions.map(({ question }) => question);
  return duplicatesOf(fresh, questionsOf(await banks.teachers.contentsOf(bankId)));
}

export async function previewScreen(visit: Visit, draft: Draft, reading: Reading, banks: Banks): Promise<Screen> {
  const { query, language } = visit;
  const path = draftPath(draft.id);
  const only = query.oneOf('show', [...REMARKS, UNPLAYABLE, DUPLICATES]);
  const questions = reading.questions.map(({ question }) => question);
  const gamesOf = whereTheyPlay(questions);
  const duplicates = await duplicatesIn(query.text('bank'), draft, reading, banks);
  const isListed = (question: Question): boolean =>
    only === DUPLICATES ? duplicates.has(question) : only === UNPLAYABLE && gamesOf(question).length === 0;
  const listed = only
    ? await filterInSlices(reading.questions, ({ question }) => isListed(question))
    : reading.questions;
  const { items, pager } = pageOf(pagesOf(listed), 1, query, only ? `show=${only}` : '');
  const own = await banks.teachers.ownedBy(draft.ownerId);
  const into = own.find(({ id }) => id === query.text('bank'));
  const bankLanguage = into ? into.language : readBankLanguage(query);
  const counts = await countsOf(questions);
  const stage = views.template('preview', {
    action: previewPath(path, query),
    format: labelOf(reading.format),
    refusal: reading.refusal?.[language] ?? null,
    wasReadAgain: query.has('again'),
    counts: { ...counts, unplayablePath: null },
    name: query.text('name'),
    language: { options: bankLanguageOptions(language), value: readBankLanguage(query) ?? language },
    bank: query.text('bank'),
    banks: own.map(({ id, name }) => ({ value: id, label: name })),
    columns: reading.table && columnsOf(reading.table, query, language),
    remarks: REMARKS.filter((kind) => reading[kind].length > 0 && (only ?? kind) === kind).map((kind) =>
      remarksOf(visit, reading, kind),
    ),
    duplicates: duplicates.size,
    isFiltered: only !== null,
    rows: items.flat().map(({ line, question }) => ({
      line,
      isDuplicate: duplicates.has(question),
      question: shownQuestion(question, gamesOf(question), language, bankLanguage, `${path}/pictures`),
    })),
    pager,
  });
  return banksTab({ title: messages.say('preview'), stage });
}
