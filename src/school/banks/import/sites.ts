import { plain } from '../../../lib/i18n/vocabulary.js';
import { findHeader, type Row } from './header.js';

/** Whether these are the titles of the sheet of Kahoot's report that has a row for each player and question. */
export function isKahootReport(rows: Row[]): boolean {
  const titles = rows[0]?.cells.map(plain) ?? [];
  return titles[0] === 'question number' && titles.includes('correct answers') && titles.includes('correct incorrect');
}

/** Each question once, with nothing about the players. Its number also gives its type, as in "2 Quiz". */
function fromKahootReport<Source extends Row>(rows: Source[]): Source[] {
  const width = (rows[0]?.cells.map(plain).indexOf('correct answers') ?? 0) + 1;
  const firsts = new Map(rows.toReversed().map((row) => [row.cells[0], row]));
  return rows
    .filter((row) => firsts.get(row.cells[0]) === row)
    .map((row, index) => {
      const [number = '', ...rest] = row.cells.slice(0, width);
      return { ...row, cells: [index === 0 ? 'Type' : number.replace(/^\d+ ?/, ''), ...rest] };
    });
}

/** Blooket marks a typed question with the word "typing", in a column that has no title. */
function withBlooketTypes<Source extends Row>(rows: Source[], titlesAt: number): Source[] {
  const width = (rows[titlesAt]?.cells.findLastIndex(Boolean) ?? 0) + 1;
  const columnOf = ({ cells }: Row): number => cells.findIndex((cell, at) => at >= width && /^typing$/i.test(cell));
  if (!rows.some((row) => columnOf(row) >= 0)) return rows;
  return rows.map((row, index) => {
    const titled = Array.from({ length: width }, (_, at) => row.cells[at] ?? '');
    const beyond = row.cells.slice(width).filter(Boolean);
    return { ...row, cells: [...titled, ...(index === titlesAt ? ['Type'] : beyond)] };
  });
}

/** Blooket has marks of its own around LaTeX. */
function withBlooketFormulas<Source extends Row>(row: Source): Source {
  const cells = row.cells.map((cell) => cell.replace(/`\*`([^`]+)`\*`/g, ' \\($1\\)').trim());
  return {
    ...row,
    cells,
    contents: row.contents?.map((content, at) => (cells[at] === row.cells[at] ? content : undefined)),
  };
}

/** The rows of a quiz site's file, rearranged as those of an ordinary table. */
export function ordinaryRows<Source extends Row>(rows: Source[]): Source[] {
  if (isKahootReport(rows)) return fromKahootReport(rows);
  const header = findHeader(rows);
  if (header?.layout === 'blooket') return withBlooketTypes(rows.map(withBlooketFormulas), header.index);
  if (header?.layout !== 'quizizz') return rows;
  const isInstructions = ({ cells }: Row): boolean =>
    cells.some((cell) => /^Text of the question\s+\(required\)/i.test(cell));
  return rows.filter((row) => !isInstructions(row));
}
