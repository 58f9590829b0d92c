import type { Row } from './header.js';
import type { Role } from './reading.js';

const WORD: RegExp = /^(?=.*\p{L})[\p{L}\p{M}\p{N}\p{Zs}\p{Cf}'’´.,:·&¡!¿?()-]{1,60}$/u;

/** A word or a short phrase, such as hangman can use. */
export function isWord(text: string): boolean {
  return text.length <= 120 && WORD.test(text);
}

/** For untitled rows of a word and perhaps its clue; null if most rows are something else. */
export function wordListRoles(rows: Row[], width: number): Role[] | null {
  const most = (test: (cells: string[]) => boolean): boolean =>
    rows.filter(({ cells }) => test(cells)).length * 2 > rows.length;
  if (width > 2 && !most((cells) => cells.findLastIndex(Boolean) < 2)) return null;
  if (width > 1 && most(([first, second]) => Boolean(first?.endsWith('?') && second))) return ['question', 'right'];
  // Lettered lines are the options of a quiz that has no answers.
  const isListed = (first: string): boolean => isWord(first) && !/^[a-f][.)] |\?$/i.test(first);
  return most(([first = '']) => isListed(first)) ? ['right', 'question'] : null;
}
