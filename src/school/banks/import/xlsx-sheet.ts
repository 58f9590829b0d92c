import { MOST_CELLS, MOST_COLUMNS, MOST_ROWS } from './limits.js';
import { notes, refusals } from './messages.js';
import { FileRefusal } from './report.js';
import type { SourceRow } from './table.js';
import { NO_RESULT } from './table-row.js';
import { dateOfSerial, plainDate, plainNumber, shown } from './xlsx-number.js';
import { childOf, childrenOf, eachElement, ownTextOf, type XmlElement } from './xml.js';

export interface NumberFormat {
  code: string;
  isDate: boolean;
}

/** What a workbook's sheets share. */
export interface Workbook {
  strings: string[];
  formats: NumberFormat[];
  /** The day from which its dates count. */
  firstDay: number;
  /** The size of the grids read so far, with their empty cells. */
  cellsSpanned: number;
}

/** A workbook writes a character that XML cannot hold as `_x000D_`. */
export function unescaped(text: string): string {
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** A string is whole, or in runs that each have their own font. */
export function stringOf(element: XmlElement | undefined): string {
  const pieces = [element, ...childrenOf(element, 'r')].map((piece) => ownTextOf(childOf(piece, 't')));
  return unescaped(pieces.join(''));
}

function valueOfCell(cell: XmlElement, { strings, formats, firstDay }: Workbook): string | Date {
  const { t: type = 'n', s: style = '0' } = cell.attributes;
  const value = ownTextOf(childOf(cell, 'v'));
  if (type === 'e' || (type === 'n' && !value && childOf(cell, 'f'))) return NO_RESULT;
  if (type === 'inlineStr') return stringOf(childOf(cell, 'is'));
  if (type === 'str' || !value) return unescaped(value);
  if (type === 'd') return Number.isNaN(Date.parse(value)) ? value : new Date(value);
  const number = Number(value);
  const text = type === 's' ? strings[number] : type === 'b' ? ['FALSE', 'TRUE'][number] : undefined;
  if (text !== undefined) return text;
  if (type !== 'n' || Number.isNaN(number)) throw new FileRefusal(refusals.say('damaged'));
  const { code = '', isDate = false } = formats[Number(style)] ?? {};
  return shown(number, code) ?? (isDate ? dateOfSerial(firstDay + number) : plainNumber(number));
}

/** The rows that hold anything, all of one width. */
export function rowsOf(xml: string, workbook: Workbook): SourceRow[] {
  const rows = new Map<number, SourceRow>();
  let [lastRow, column, height, width] = [0, 0, 0, 0];
  // An address may be left out, which means the next one.
  const lineOf = (row: XmlElement | undefined): number => Number(row?.attributes.r) || lastRow + 1;
  eachElement(xml, ['row', 'c'], (element) => {
    if (element.name === 'row') {
      [lastRow, column] = [lineOf(element), 0];
      return;
    }
    const [, letters = '', digits] = /^([A-Z]*)(\d+)/.exec(element.attributes.r ?? '') ?? [];
    const line = Number(digits) || lineOf(element.parent);
    column = [...letters.slice(0, 4)].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) || column + 1;
    const value = valueOfCell(element, workbook);
    const text = value instanceof Date ? plainDate(value) : value.trim();
    if (!text) return;
    [height, width] = [Math.max(height, line), Math.max(width, column)];
    if (height > MOST_ROWS || width > MOST_COLUMNS || workbook.cellsSpanned + height * width > MOST_CELLS) {
      throw new FileRefusal(refusals.say('sheetTooBig'));
    }
    const row = rows.get(line) ?? { line, cells: [], notes: [] };
    rows.set(line, row);
    row.cells[column - 1] = text;
    if (value instanceof Date) row.notes?.push(notes.say('date', { text }));
  });
  workbook.cellsSpanned += height * width;
  return [...rows.values()].map((row) => ({
    ...row,
    cells: Array.from({ length: width }, (_, index) => row.cells[index] ?? ''),
  }));
}
