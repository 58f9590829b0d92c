import type { Form } from '../../lib/form.js';
import { range } from '../../lib/lists.js';
import type { Content } from '../content/content.js';
import { clean } from '../content/tidy.js';
import { toTyped } from '../content/typed.js';

const MORE_ROWS = 4;

/** The rows of a list in the editor, such as a question's options. */
export interface Rows {
  indexes: number[];
  canGrow: boolean;
}

/** A form that comes back keeps its rows, and gets more if it was sent by the button `more`. */
export function rowsOf(form: Form, name: string, size: { filled: number; fewest: number; most: number }): Rows {
  const sent = form.list(name).length;
  const wanted = sent > 0 ? sent + (form.has('more') ? MORE_ROWS : 0) : Math.max(size.filled + 1, size.fewest);
  const count = Math.min(wanted, Math.max(size.most, size.filled));
  return { indexes: range(count), canGrow: count < size.most };
}

/** The indexes of the rows in which any of these fields holds something. */
export function filledRows(form: Form, ...names: string[]): number[] {
  const columns = names.map((name) => form.list(name));
  const count = Math.max(...columns.map(({ length }) => length));
  return range(count).filter((row) => columns.some((column) => clean(column[row] ?? '') !== ''));
}

export function cellOf(form: Form, name: string, row: number): string {
  return form.list(name)[row] ?? '';
}

export interface TypedCell {
  value: string;
  type: 'text' | 'textarea';
}

/** A browser drops the line breaks from a one-line field, so a text that has any gets a larger one. */
export function typedCell(content: Content | undefined, sent: string): TypedCell {
  const value = toTyped(content ?? '');
  return { value, type: (value + sent).includes('\n') ? 'textarea' : 'text' };
}
