import type { Content, Element } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import type { SourceRow } from './header.js';
import { notes, refusals } from './messages.js';
import { FileRefusal } from './report.js';
import { contentOfRuns } from './runs.js';
import { refuseIfTooLarge } from './sheets.js';
import { NO_RESULT } from './table-row.js';
import { dateOfSerial, plainDate, plainNumber, shown } from './xlsx-number.js';
import { childOf, childrenOf, eachElement, ownTextOf, type XmlElement } from './xml.js';

export interface NumberFormat {
  code: string;
  isDate: boolean;
}

/** What a workbook's sheets share. */
export interface Workbook {
  strings: Content[];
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

const FONT_STYLES: [string, Element['type']][] = [
  ['strike', 'strike'],
  ['u', 'underline'],
  ['i', 'emphasis'],
  ['b', 'strong'],
];

function formattingOf(font: XmlElement | undefined): Element['type'][] {
  const isOn = (name: string): boolean =>
    childrenOf(font, name).some(({ attributes }) => !/^(?:0|false|none)$/.test(attributes.val ?? ''));
  const styles = FONT_STYLES.filter(([name]) => isOn(name)).map(([, style]) => style);
  const position = childOf(font, 'vertAlign')?.attributes.val;
  if (position === 'superscript') return ['sup', ...styles];
  return position === 'subscript' ? ['sub', ...styles] : styles;
}

/** A string is whole, or in runs that each have their own font. */
export function stringOf(element: XmlElement | undefined): Content {
  return contentOfRuns(
    [element, ...childrenOf(element, 'r')].map((run) => ({
      text: unescaped(ownTextOf(childOf(run, 't'))),
      styles: formattingOf(childOf(run, 'rPr')),
    })),
  );
}

function valueOfCell(cell: XmlElement, { strings, formats, firstDay }: Workbook): Content | Date {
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
    const text = value instanceof Date ? plainDate(value) : plainText(value).trim();
    if (!text) return;
    [height, width] = [Math.max(height, line), Math.max(width, column)];
    refuseIfTooLarge(height, width, workbook.cellsSpanned);
    const row = rows.get(line) ?? { line, cells: [], contents: [], notes: [] };
    rows.set(line, row);
    row.cells[column - 1] = text;
    if (Array.isArray(value) && row.contents) row.contents[column - 1] = value;
    if (value instanceof Date) row.notes?.push(notes.say('date', { text }));
  });
  workbook.cellsSpanned += height * width;
  return [...rows.values()].map((row) => ({
    ...row,
    cells: Array.from({ length: width }, (_, index) => row.cells[index] ?? ''),
  }));
}
