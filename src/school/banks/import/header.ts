import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { anyWord, plain, whole } from '../../../lib/i18n/vocabulary.js';
import type { Content } from '../../../quiz/content/content.js';
import { MOST_COLUMNS } from './limits.js';
import type { Format, KeyMeaning, Role } from './reading.js';

export interface Row {
  line: number;
  cells: string[];
  /** For the cells that have formatting, of which `cells` holds the plain text. */
  contents?: (Content | undefined)[];
}

export interface SourceRow extends Row {
  /** Why its cells could not be read. */
  fault?: Phrase;
  notes?: Phrase[];
}

export interface Header {
  /** Its index among the rows. */
  index: number;
  roles: Role[];
  /** The site whose template it is, if any. */
  layout: Format | null;
  /** What its key column holds, if the site or the title says. */
  keyIs: KeyMeaning | undefined;
}

export const ROWS_SEARCHED = 50;

const ANSWER: string = anyWord('answer', 'option');
const RIGHT: string = anyWord('right');
const WRONG: string = anyWord('wrong');
const QUESTION: string = anyWord('question');
const NUMBER: string = anyWord('number');
const LABEL = '(?:10|\\d|[a-j])';
const REMARK = `(?: ${anyWord('optional')}\\b.*)?`;
const CLUE: RegExp = whole(anyWord('clue') + REMARK);
const WORD: RegExp = whole(anyWord('word'));
const LETTER: RegExp = new RegExp(`\\b${anyWord('letter')}\\b`);

/** Tried in order on a title's plain words. Basque puts a column's label before its noun. */
const TITLES: [Role, RegExp][] = [
  ['ignore', whole('#', NUMBER, `${QUESTION} (?:#|${NUMBER})`, `${NUMBER}(?: de)? ${QUESTION}`)],
  ['kind', whole(anyWord('kind'))],
  ['keep-order', whole(anyWord('keepOrder'))],
  ['picture', whole(`(?:${QUESTION} )?${anyWord('picture')}(?: link| url| file)?${REMARK}`)],
  ['explanation', whole(anyWord('explanation') + REMARK)],
  ['category', whole(anyWord('category') + REMARK)],
  ['level', whole(`${anyWord('level')}(?: 1 (?:a |to )?3)?${REMARK}`)],
  ['wrong', whole(`(?:${LABEL} )?(?:${ANSWER} ?)?${WRONG}(?: ?${ANSWER})? ?${LABEL}?${REMARK}`)],
  ['wrong', whole(`${ANSWER} ?${LABEL} ${WRONG} ?${LABEL}?`)],
  ['right', whole(`${ANSWER} ?[1a] ${RIGHT}`)],
  ['option', whole(`${ANSWER} ?${LABEL}${REMARK}`, `${LABEL} ${ANSWER}`, '[a-j]', 'r\\d')],
  [
    'key',
    whole(
      `${RIGHT}(?: s)? ?${anyWord('answer', 'option', 'letter')}\\b.*`,
      `${anyWord('answer', 'option', 'letter')}(?: s)? ?${RIGHT}\\b.*`,
      `${anyWord('right', 'answer', 'key')}(?: (?:${anyWord('letter', 'number', 'trueFalseKind')}|texto?|a [b-f]|1 [2-6]))?`,
      anyWord('trueFalseKind'),
    ),
  ],
  ['right', WORD],
  ['question', whole(anyWord('question', 'clue') + REMARK)],
];

function rolesOf(titles: string[]): Role[] {
  const found = titles.map((title) => TITLES.find(([, pattern]) => pattern.test(title))?.[0] ?? 'ignore');
  const asked = found.findIndex((role, index) => role === 'question' && !CLUE.test(titles[index] ?? ''));
  const first = asked < 0 ? found.indexOf('question') : asked;
  // Bare numbers title options only as a run from 1.
  const one = found.includes('option') ? -1 : titles.indexOf('1');
  const roles = found.map((role, index): Role => {
    if (one >= 0 && titles[one + 1] === '2' && titles[index] === String(index - one + 1)) return 'option';
    if (role === 'question' && CLUE.test(titles[index] ?? '') && index !== first) return 'ignore';
    return (role === 'category' || role === 'explanation') && found.indexOf(role) < index ? 'ignore' : role;
  });
  return roles.includes('option') ? roles : roles.map((role) => (role === 'key' ? 'right' : role));
}

/** A list may well start with the word "word", which is a title only if it is written unlike the rest. */
function titlesWords([first, ...rest]: Row[], known: number): boolean {
  const title = first?.cells[0] ?? '';
  const shapeOf = (text: string): string => `${/^\p{Lu}/u.test(text)} ${/\p{Ll}/u.test(text)} ${text.endsWith(':')}`;
  const alike = rest.filter(({ cells }) => shapeOf(cells[0] ?? '') === shapeOf(title));
  return WORD.test(plain(title)) && (known > 1 || alike.length * 2 < rest.length);
}

function keyMeaningOf(layout: Format | null, keyTitle: string): KeyMeaning | undefined {
  return layout !== null || LETTER.test(keyTitle) ? 'position' : undefined;
}

function siteOf(titles: string[]): Format | null {
  const has = (start: string): boolean => titles.some((title) => title.startsWith(start));
  if (has('question #') && has('question text') && has('correct answer')) return 'blooket';
  if (has('question max') || (has('time limit') && has('correct answer s'))) return 'kahoot';
  return has('question type') && has('option 1') && (has('time in seconds') || has('image link')) ? 'quizizz' : null;
}

export function knownColumns(roles: Role[]): number {
  return roles.filter((role) => role !== 'ignore').length;
}

/** The row whose words make the best titles, under any title rows. */
export function findHeader(rows: Row[]): Header | null {
  let best: Header | null = null;
  for (const [index, { cells }] of rows.slice(0, ROWS_SEARCHED).entries()) {
    const titles = cells.slice(0, MOST_COLUMNS).map(plain);
    const roles = rolesOf(titles);
    const known = knownColumns(roles);
    const hasAnswers = roles.some((role) => role === 'option' || role === 'right' || role === 'wrong');
    const isTitles = roles.includes('question') ? hasAnswers : index === 0 && titlesWords(rows, known);
    const isLoose =
      known >= 3 &&
      roles.includes('option') &&
      roles.includes('key') &&
      /\w\w/.test(titles[roles.indexOf('key')] ?? '');
    if (!(isTitles || isLoose) || (best && (knownColumns(best.roles) >= 3 || known < 3))) continue;
    const layout = siteOf(titles);
    best = { index, roles, layout, keyIs: keyMeaningOf(layout, titles[roles.indexOf('key')] ?? '') };
  }
  return best;
}

/**
 * The column of option A, of B and so on, or -1 where there is none. A key names an option by its title's letter or
 * number, wherever its column stands.
 */
export function optionColumns(roles: Role[], titles: string[]): number[] {
  const columns = roles.flatMap((role, index) => (role === 'option' ? [index] : []));
  const places = columns.map((column) => {
    const [, letter, digit] = /^(?:(?:\D+ )?([a-j])|\D*(10|[1-9]))(?: |$)/.exec(plain(titles[column] ?? '')) ?? [];
    return letter ? letter.charCodeAt(0) - 97 : Number(digit ?? 0) - 1;
  });
  if (places.includes(-1) || new Set(places).size < places.length) return columns;
  return Array.from({ length: Math.max(-1, ...places) + 1 }, (_, place) => columns[places.indexOf(place)] ?? -1);
}
