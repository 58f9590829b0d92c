import { range } from '../../../lib/lists.js';
import { findHeader, type Header, type Row } from './header.js';
import { byPosition, byText } from './key.js';
import { MOST_COLUMNS } from './limits.js';
import { refusals } from './messages.js';
import type { ReadOptions, Role } from './reading.js';
import { FileRefusal } from './report.js';
import { wordListRoles } from './word-list.js';

export interface TableLayout {
  /** Null if no titles were recognised. */
  header: Header | null;
  /** The index of the row of titles, or -1. */
  titlesAt: number;
  roles: Role[];
  isWordList: boolean;
  /** It has no titles, but the columns of a quiz site's template. */
  isSiteShaped: boolean;
}

/** Fewer rows could agree by chance. */
const ROWS_THAT_SHOW_A_KEY = 3;

/** Whether the last cell repeats an option, or is the letter of one where they are not letters themselves. */
function endsInKey(cells: string[]): boolean {
  const [key = '', options] = [cells.at(-1), cells.slice(0, -1)];
  const isLetter = /^[a-j]$/i.test(key) && options.every((option) => !/^\p{L}$/u.test(option));
  return options.length > 1 && (isLetter ? byPosition : byText)({ key, options }) !== null;
}

/** With no titles, the first column of text is the question and the rest are options, unless the last is plainly a key. */
function untitledRoles(rows: Row[], width: number): Role[] {
  const hasText = (index: number): boolean => rows.some(({ cells }) => /\p{L}/u.test(cells[index] ?? ''));
  const indexes = range(width);
  const question = indexes.find(hasText) ?? 0;
  const roles = indexes.map(
    (index): Role => (index < question ? 'ignore' : index === question ? 'question' : 'option'),
  );
  const hasKey =
    rows.length >= ROWS_THAT_SHOW_A_KEY &&
    rows.every(({ cells }) => endsInKey(indexes.slice(question + 1).map((index) => cells[index] ?? '')));
  return hasKey ? roles.with(-1, 'key') : roles;
}

/** The templates of Blooket and Kahoot: a number, the question, four answers, the seconds and the right answers. */
const SITE_ROLES: Role[] = ['ignore', 'question', 'option', 'option', 'option', 'option', 'ignore', 'key'];

function hasSiteShape(rows: Row[], width: number): boolean {
  const filled = rows.filter(({ cells }) => cells.slice(1).some(Boolean));
  const fits = ({ cells: [number = '', text = '', , , , , seconds = '', key = ''] }: Row): boolean =>
    /^\d+$/.test(number) && text !== '' && /^(?:5|[1-9]\d?[05])$/.test(seconds) && /^[1-4](?:, ?[1-4])*$/.test(key);
  // Six options that are all numbers could end that way too.
  const hasWords = filled.some(({ cells }) => /\p{L}/u.test(cells[2] ?? ''));
  return width === SITE_ROLES.length && filled.length >= ROWS_THAT_SHOW_A_KEY && hasWords && filled.every(fits);
}

/** What each column holds, by its title, by its content, or because the teacher says so. */
export function layoutOf(rows: Row[], options: ReadOptions): TableLayout {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  if (width > MOST_COLUMNS) throw new FileRefusal(refusals.say('sheetTooBig'));
  const header = findHeader(rows);
  const titlesAt = header?.index ?? (options.firstRowIsTitles ? 0 : -1);
  const body = rows.slice(titlesAt + 1);
  const listRoles = header ? null : wordListRoles(body, width);
  if (!header && !listRoles && !options.roles && width <= 2) throw new FileRefusal(refusals.say('unknown'));
  const isSiteShaped = !header && hasSiteShape(body, width);
  const found = header?.roles ?? listRoles ?? (isSiteShaped ? SITE_ROLES : untitledRoles(body, width));
  const roles = Array.from({ length: width }, (_, index) => options.roles?.[index] ?? found[index] ?? 'ignore');
  const isQuiz = roles.includes('option') || roles.includes('wrong');
  return {
    header,
    titlesAt,
    roles,
    isSiteShaped,
    isWordList: !isQuiz && (listRoles !== null || !roles.includes('question')),
  };
}
