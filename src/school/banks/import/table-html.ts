import type { Content } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import type { SourceRow } from './header.js';
import { notes } from './messages.js';
import type { ReadOptions } from './reading.js';
import { Skip } from './report.js';
import { SURELY_HTML } from './surely-html.js';

export interface TableOptions extends ReadOptions {
  /** Given only where the teacher asks for `html`, since its libraries are slow to load. */
  readHtml?: (cell: string) => Content;
}

function isHtml(cell: string): boolean {
  return SURELY_HTML.test(cell) || /\S<br ?\/?>$/i.test(cell);
}

export function hasHtml({ cells }: SourceRow): boolean {
  return cells.some(isHtml);
}

/** Tags may be what a question asks about, so they are formatting only if the teacher says so. */
export function withHtmlRead(row: SourceRow, { readHtml }: TableOptions): SourceRow {
  if (!hasHtml(row)) return row;
  if (!readHtml) return { ...row, notes: [...(row.notes ?? []), notes.say('htmlAsTyped')] };
  try {
    const read = row.cells.map((cell) => (isHtml(cell) ? readHtml(cell) : undefined));
    return {
      ...row,
      cells: row.cells.map((cell, at) => plainText(read[at] ?? cell)),
      contents: read.map((content, at) => content ?? row.contents?.[at]),
    };
  } catch (error) {
    if (error instanceof Skip) return { ...row, fault: error.reason };
    throw error;
  }
}
