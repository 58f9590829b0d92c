import type { Row } from './header.js';
import type { Role } from './reading.js';
import { readTruth } from './words.js';

const WORD: RegExp = /^(?=.*\p{L})[\p{L}\p{M}\p{N}\p{Zs}\p{Cf}'’´.,:·&¡!¿?()-]{1,60}$/u;
const LIST_MARK: RegExp = /^(?:\d{1,5}(?:\.-|[.)]| ?[-–](?= ))(?!\d)|[-–•*](?= )|•)\s*/;
const BEFORE_CLUE: RegExp = /^([^\t;|,"]{1,70}?)(?: [-–—=→] | -> | ?: |—)(.+)$/;

/** A word or a short phrase, such as hangman can use. */
export function isWord(text: string): boolean {
  return text.length <= 120 && WORD.test(text);
}

function mostOf<Item>(items: Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** Up to three words with no sentence's punctuation, as in "true, real" or "to be right". */
export function isTerm(text: string): boolean {
  return isWord(text) && !/[.!?]$|\p{N}/u.test(text) && text.split(' ').length <= 3;
}

/** Whether most rows pair a term with another that is not a word for true or false. */
export function isVocabulary(rows: [clue: string, answer: string][]): boolean {
  return mostOf(rows, ([clue, answer]) => isTerm(clue) && isWord(answer) && readTruth(answer) === null);
}

/** Whether most lines read as "apple - a red fruit", so that no comma in a clue parts two cells. */
export function hasWrittenClues(lines: string[]): boolean {
  const hasCells = lines.some((line) => line.includes('\t')) || mostOf(lines, (line) => /[;|]|,\S/.test(line));
  return !hasCells && mostOf(lines, (line) => BEFORE_CLUE.test(line) && !/\d [-–=] \d/.test(line));
}

/** A line of such a list, as a word and its clue. The word may be in Markdown's bold. */
export function wordAndClue(line: string): string[] {
  const [mark = ''] = LIST_MARK.exec(line) ?? [];
  const rest = line.slice(mark.length).replace(/^\*\*([^*]{1,70})\*\*/, '$1');
  const [, word = rest, clue = ''] = BEFORE_CLUE.exec(rest) ?? [];
  return [mark + word, clue];
}

/** Without the numbers or bullets that start most of the rows. */
export function withoutListMarks<Source extends Row>(rows: Source[]): Source[] {
  if (!mostOf(rows, ({ cells: [first = ''] }) => LIST_MARK.test(first) && /\p{L}/u.test(first))) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.map((cell, at) => (at ? cell : cell.replace(LIST_MARK, ''))) }));
}

/** For untitled rows of a word and perhaps its clue; null if most rows are something else. */
export function wordListRoles(rows: Row[], width: number): Role[] | null {
  const most = (test: (cells: string[]) => boolean): boolean => mostOf(rows, ({ cells }) => test(cells));
  if (
    width > 1 &&
    width < 4 &&
    rows.length > 1 &&
    rows.every(({ cells: [first = ''] }, at) => first.replace(/\.$/, '') === String(at + 1))
  ) {
    const roles = wordListRoles(
      rows.map((row) => ({ ...row, cells: row.cells.slice(1) })),
      width - 1,
    );
    return roles && ['ignore', ...roles];
  }
  if (width > 2 && !most((cells) => cells.findLastIndex(Boolean) < 2)) return null;
  if (width > 1 && most(([first, second]) => Boolean(first?.endsWith('?') && second))) return ['question', 'right'];
  // Lettered lines are the options of a quiz that has no answers.
  const isListed = (first: string): boolean => isWord(first) && !/^[a-f][.)] |\?$/i.test(first);
  return most(([first = '']) => isListed(first)) ? ['right', 'question'] : null;
}
