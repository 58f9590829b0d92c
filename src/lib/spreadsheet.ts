export type Cell = string | number | null;

/** The Content-Type of what `toSpreadsheet` makes. Name the file .csv. */
export const SPREADSHEET_TYPE = 'text/csv; charset=utf-16le';

/** What a spreadsheet would run as a formula, or rewrite: =1+1, 007, 1/2, 10:30, 1.50, 1e3, a very long number. */
const NOT_KEPT_AS_TEXT: RegExp = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r]|0\d+$|\d+(?:[/:.,e-]\d+){1,2}$|\d{12,}$)/i;

function written(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = NOT_KEPT_AS_TEXT.test(cell) ? `'${cell}` : cell;
  // Commas and semicolons too, for programs that split on every separator they know.
  return /["\t\r\n,;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * Excel splits a UTF-8 file on its region's separator (a semicolon in Spain, a comma in Britain), and a `sep=` line
 * makes it ignore the byte-order mark. UTF-16 with tabs is the one form that it opens alike everywhere.
 * Give whole numbers as numbers; the decimal mark depends on the region, so format fractions first.
 */
export function toSpreadsheet(rows: Cell[][]): Buffer {
  return Buffer.concat([Buffer.from('\uFEFF', 'utf16le'), moreRows(rows)]);
}

/** Rows to append to what `toSpreadsheet` made. */
export function moreRows(rows: Cell[][]): Buffer {
  return Buffer.from(rows.map((row) => `${row.map(written).join('\t')}\r\n`).join(''), 'utf16le');
}

export const CSV_TYPE = 'text/csv; charset=utf-8';

/** Plain CSV for other programs: UTF-8, commas and decimal points. Without the byte-order mark Excel garbles accents. */
export function toCsv(rows: Cell[][]): Buffer {
  return Buffer.from(`\uFEFF${rows.map((row) => `${row.map(written).join(',')}\r\n`).join('')}`);
}

/** Takes off the apostrophe that `toSpreadsheet` puts before a cell to keep it text. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && NOT_KEPT_AS_TEXT.test(cell) ? cell.slice(1) : cell;
}
