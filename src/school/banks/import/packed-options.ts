import { anyWord, plain, whole } from '../../../lib/i18n/vocabulary.js';
import { MOST_OPTIONS } from '../../../quiz/kinds/choice/kind.js';
import { findHeader, type Row } from './header.js';

const PACKED: RegExp = whole(anyWord('option'), `(?:${anyWord('answer', 'option')} )?${anyWord('wrong')}(?: answers)?`);
const SEPARATORS: string[] = ['\n', '|', ';'];

function partsOf(cell: string | undefined, separator: string): string[] {
  return (cell ?? '').split(separator, MOST_OPTIONS + 1).map((part) => part.trim());
}

/** A column titled "Options" or "Wrong answers", whose cells read `Paris|Rome|Oslo`, becomes a column for each. */
export function withOptionsUnpacked<Source extends Row>(rows: Source[]): Source[] {
  const header = findHeader(rows);
  if (!header || header.roles.includes('option')) return rows;
  const [column, second] = (rows[header.index]?.cells ?? []).flatMap((title, at) =>
    PACKED.test(plain(title)) ? at : [],
  );
  if (column === undefined || second !== undefined || header.roles.filter((role) => role === 'wrong').length > 1)
    return rows;
  const filled = rows.slice(header.index + 1).filter((row) => row.cells[column]);
  const cells = filled.map((row) => row.cells[column] ?? '');
  // Options often hold a comma, so it parts them only if that gives each row its right answer as one of them.
  const holdsKey = (row: Row): boolean =>
    partsOf(row.cells[column], ',').includes(row.cells[header.roles.indexOf('right')] ?? '');
  const separator = [...SEPARATORS, ...(filled.every(holdsKey) ? [','] : [])].find(
    (mark) => cells.filter((cell) => cell.includes(mark)).length * 2 > cells.length,
  );
  if (!separator) return rows;

  const length = cells.reduce((most, cell) => Math.max(most, partsOf(cell, separator).length), 0);
  // An eleventh option keeps a title that is known, so that its question is skipped and not cut short.
  const titles = Array.from(
    { length },
    (_, at) => `${header.roles[column] === 'wrong' ? 'Wrong' : 'Option'} ${Math.min(at + 1, MOST_OPTIONS)}`,
  );
  return rows.map((row, index) => {
    const parts = index === header.index ? titles : partsOf(row.cells[column], separator);
    const unpacked = titles.map((_, at) => parts[at] ?? '');
    return {
      ...row,
      cells: row.cells.flatMap((cell, at) => (at === column ? unpacked : cell)),
      contents: row.contents?.slice(0, column).concat(Array.from({ length }), row.contents.slice(column + 1)),
    };
  });
}
