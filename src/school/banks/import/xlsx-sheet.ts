import { escapeUTF8 } from 'entities';
import { MOST_COLUMNS, MOST_ROWS } from './limits.js';
import { refusals } from './messages.js';
import { FileRefusal } from './report.js';
import { NO_RESULT } from './table-row.js';
import { childrenOf, nodeAt, parseXml, tagsOf, textOf } from './xml.js';

const BUILT_IN_FORMATS: Record<string, string> = { 2: '0.00', 9: '0%', 10: '0.00%', 12: '# ?/?', 13: '# ??/??' };

/** Each cell style's number format. */
export function numberFormatsOf(stylesXml: string): string[] {
  const styles = nodeAt(parseXml(stylesXml), 'styleSheet');
  const own = childrenOf(nodeAt(styles, 'numFmts'), 'numFmt');
  const codes = new Map(own.map((format) => [textOf(format, '@numFmtId'), textOf(format, '@formatCode')]));
  const ids = childrenOf(nodeAt(styles, 'cellXfs'), 'xf').map((style) => textOf(style, '@numFmtId'));
  return ids.map((id) => (codes.get(id) ?? BUILT_IN_FORMATS[Number(id)] ?? '').slice(0, 200));
}

/** A spreadsheet keeps 15 digits; the rest is binary noise. */
export function plainNumber(value: number): string {
  return String(Number(value.toPrecision(15)));
}

function fraction(value: number): string | null {
  const size = Math.abs(value);
  for (let below = 2; below < 1000 && size % 1 > 0; below++) {
    const above = (size % 1) * below;
    if (Math.abs(above - Math.round(above)) > 1e-9) continue;
    return `${value < 0 ? '-' : ''}${size >= 1 ? `${Math.floor(size)} ` : ''}${Math.round(above)}/${below}`;
  }
  return null;
}

/** A number as the teacher saw it, where the format is part of the answer: 50%, 007, 1/2, 2.50, 3 €. */
function shown(value: number, format: string): string | null {
  const code = format.split(';')[0] ?? '';
  if (/^0{2,}$/.test(code) && Number.isInteger(value) && value >= 0) return String(value).padStart(code.length, '0');
  if (code.includes('?/')) return fraction(value);
  const decimals = /0\.(0{1,20})/.exec(code)?.[1]?.length ?? 0;
  if (/0 ?%/.test(code.replace(/\\ /, ' '))) return `${plainNumber(Number((value * 100).toFixed(decimals)))}%`;
  const currency = /[€£$]/.exec(code.replaceAll('[$', '['));
  if (!currency) return /^[#,]*0\.0+$/.test(code) ? value.toFixed(decimals) : null;
  const amount = value.toFixed(decimals);
  return currency.index < code.search(/[#0]/) ? `${currency[0]}${amount}` : `${amount} ${currency[0]}`;
}

function rewritten(cell: string, address: string, formats: string[]): string {
  const head = cell.slice(0, cell.indexOf('>'));
  const type = /\st=["'](\w+)/.exec(head)?.[1] ?? 'n';
  const value = /[<:]v(?: [^<>]*)?>([^<]+)</.exec(cell)?.[1];
  const asText = (text: string): string => `<c r="${address}" t="inlineStr"><is><t>${escapeUTF8(text)}</t></is></c>`;
  if (type === 'e' || (type === 'n' && !value && /[<:]f[\s>]/.test(cell))) return asText(NO_RESULT);
  if (type === 'inlineStr' ? !/[<:]t[\s>]/.test(cell) : !value) return '';
  const style = /\ss=["'](\d+)/.exec(head)?.[1] ?? '0';
  const text = type === 'n' ? shown(Number(value), formats[Number(style)] ?? '') : null;
  return text
    ? asText(text)
    : `<c r="${address}" t="${type}"${style === '0' ? '' : ` s="${style}"`}${cell.slice(head.length).replace(/<(\/?)\w+:/g, '<$1')}`;
}

function columnName(column: number): string {
  return column > 0 ? columnName(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : '';
}

/**
 * A sheet with only its filled cells, and the size of the grid that they span. read-excel-file fills that whole grid,
 * so one far address would exhaust memory, and it does not apply number formats.
 */
export function preparedSheet(xml: string, formats: string[]): { xml: string; area: number } {
  const pieces: string[] = [];
  let [row, column, start, lastRow, lastColumn] = [0, 0, -1, 0, 0];
  for (const tag of tagsOf(xml)) {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    if (name !== 'row' && name !== 'c') continue;
    if (!tag.closing) {
      // An address may be left out, which means the next one.
      const [, letters, digits] = /\sr=["']([A-Z]*)(\d+)/.exec(xml.slice(tag.start, tag.end)) ?? [];
      row = digits ? Number(digits) : row + (name === 'row' ? 1 : 0);
      const given = [...(letters ?? '').slice(0, 4)].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      column = name === 'row' ? 0 : given || column + 1;
      start = name === 'c' && !tag.empty ? tag.start : -1;
    } else if (name === 'c' && start >= 0) {
      const cell = rewritten(xml.slice(start, tag.end), `${columnName(column)}${row}`, formats);
      start = -1;
      if (!cell) continue;
      if (row > MOST_ROWS || column > MOST_COLUMNS) throw new FileRefusal(refusals.say('sheetTooBig'));
      if (row !== lastRow) pieces.push(`${lastRow ? '</row>' : ''}<row r="${row}">`);
      pieces.push(cell);
      [lastRow, lastColumn] = [row, Math.max(lastColumn, column)];
    }
  }
  const rows = `${pieces.join('')}${lastRow ? '</row>' : ''}`;
  return { xml: `<worksheet><sheetData>${rows}</sheetData></worksheet>`, area: lastRow * lastColumn };
}
