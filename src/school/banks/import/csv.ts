import { CsvError, parse } from 'csv-parse/sync';
import { tidy } from '../../../lib/i18n/text.js';
import type { Attachments } from './attachments.js';
import { countOf, linesOf } from './decode.js';
import type { SourceRow } from './header.js';
import { findHeader, knownColumns, ROWS_SEARCHED } from './header.js';
import { MOST_CELLS, MOST_COLUMNS, MOST_QUESTIONS, MOST_ROWS } from './limits.js';
import { faults, refusals } from './messages.js';
import type { ReadOptions } from './reading.js';
import { FileRefusal, type Report, refuseIfTooMany } from './report.js';
import { readTable } from './table.js';
import { hasWrittenClues, wordAndClue } from './word-list.js';

const SEPARATORS: string[] = ['\t', ';', ',', '|'];
const FILLED: RegExp = /[^\s;,|"]/;
const SAMPLE_LENGTH = 64_000;
const MOST_OPEN_QUOTES = 20;

class OpenQuote extends Error {}

/** Adds rows to `rows`, and returns how many lines it got through if it meets a quote that is never closed. */
function parseInto(rows: SourceRow[], text: string, delimiter: string, firstLine: number): number | null {
  let [lines, empty] = [0, 0];
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record: (cells, { lines: lastLine }) => {
        // A stray quote swallows whole rows, up to the next quote, and is itself left in the cell.
        const swallowed = (cell: string): boolean =>
          cell.startsWith('"') && cell.includes('\n') && countOf(delimiter, cell) > 1;
        if (cells.some(swallowed)) throw new OpenQuote();
        lines = lastLine;
        const line = firstLine - 1 + lastLine - countOf('\n', cells.join(''));
        if (cells.some(Boolean)) rows.push({ line, cells });
        else if (++empty > MOST_ROWS) throw new FileRefusal(refusals.say('sheetTooBig'));
        if (rows.length > MOST_QUESTIONS * 2) refuseIfTooMany(rows.length);
        return null;
      },
    });
    return null;
  } catch (error) {
    if (error instanceof OpenQuote || error instanceof CsvError) return lines;
    throw error;
  }
}

/** A row with an open quote is marked as faulty, and reading goes on from the next line. */
function rowsOf(text: string, delimiter: string, mostOpenQuotes: number): { rows: SourceRow[]; complete: boolean } {
  const rows: SourceRow[] = [];
  let [rest, line] = [text, 1];
  for (let quotes = 0; quotes <= mostOpenQuotes; quotes++) {
    const good = parseInto(rows, rest, delimiter, line);
    if (good === null) return { rows, complete: true };
    let start = 0;
    for (let passed = 0; passed < good || rest[start] === '\n'; passed++, line++) start = rest.indexOf('\n', start) + 1;
    const end = rest.indexOf('\n', start) + 1 || rest.length;
    rows.push({ line: line++, cells: [rest.slice(start, end)], fault: faults.say('openQuote') });
    rest = rest.slice(end);
  }
  return { rows, complete: false };
}

interface Dialect {
  separator: string;
  hasTitles: boolean;
}

/** The separator that gives the best titles, or failing that the one that the lines share. */
export function dialectOf(text: string): Dialect {
  const start = text.lastIndexOf('\n', text.search(FILLED)) + 1;
  const sample = text
    .slice(start, start + SAMPLE_LENGTH)
    .split('\n')
    .filter((line) => FILLED.test(line))
    .slice(0, ROWS_SEARCHED * 4)
    .join('\n');
  const tried = SEPARATORS.map((separator) => {
    const { rows } = rowsOf(sample, separator, 3);
    const split = rows.filter(({ cells }) => cells.length > 1).length / (rows.length || 1);
    return { separator, split, known: knownColumns(findHeader(rows)?.roles ?? []) };
  });
  const titled = tried.reduce((best, other) => (other.known > best.known ? other : best));
  if (titled.known > 1) return { separator: titled.separator, hasTitles: true };
  // A word's clue is optional, so one tab or semicolon is enough; a comma may be part of a phrase.
  const shared =
    tried.find(({ split }) => split > 0.8) ??
    tried.find(({ separator, split }) => split > (separator === ',' ? 0.4 : 0));
  return { separator: shared?.separator ?? '\t', hasTitles: false };
}

/** Excel saves every empty row that was ever formatted. */
function withoutEmptyEnd(text: string, separator: string): string {
  let end = text.length;
  while (end > 0 && (text[end - 1] === '\n' || text[end - 1] === separator)) end--;
  return text.slice(0, end);
}

/** The parser is slow over a row of another width, but passes a blank line at once. Quoted cells stay as they are. */
function withEmptyRowsBlank(text: string, separator: string): string {
  const mark = `\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const emptyRow = `(?<![^\\n])(?=[^\\n])[ ${mark}]*(?:""[ ${mark}]+){0,${MOST_COLUMNS}}(?:"")?(?![^\\n])`;
  const quotedCell = `(?<![^\\n${mark}])(?:"[^"]*"){1,1000}`;
  let empty = 0;
  return text.replace(new RegExp(`${emptyRow}|(${quotedCell})`, 'g'), (_, cell: string | undefined) => {
    if (!cell && ++empty > MOST_ROWS) throw new FileRefusal(refusals.say('sheetTooBig'));
    return cell ?? '';
  });
}

export function rowsOfText(source: string, separator: string): SourceRow[] {
  const text = withoutEmptyEnd(source, separator);
  if (countOf(separator, text) > MOST_CELLS) throw new FileRefusal(refusals.say('sheetTooBig'));
  const { rows, complete } = rowsOf(withEmptyRowsBlank(text, separator), separator, MOST_OPEN_QUOTES);
  if (!complete) throw new FileRefusal(refusals.say('damaged'));
  return rows;
}

function wordsAndClues(source: string): SourceRow[] {
  const rows: SourceRow[] = [];
  for (const { line, text } of linesOf(source)) refuseIfTooMany(rows.push({ line, cells: wordAndClue(tidy(text)) }));
  return rows;
}

/** Lines that take turns to ask and to answer, as rows of two cells. Null for any other text. */
function questionsAboveAnswers(source: string): SourceRow[] | null {
  const rows: SourceRow[] = [];
  for (const { line, text } of linesOf(source)) {
    const open = rows.at(-1)?.cells;
    const isAnswer = open?.length === 1;
    if (text.endsWith('?') === isAnswer) return null;
    if (isAnswer) open.push(text);
    else refuseIfTooMany(rows.push({ line, cells: [text] }));
  }
  return rows.length > 1 ? rows : null;
}

export function readCsv(source: string, options: ReadOptions, report: Report, attachments?: Attachments): void {
  const [declaration = '', declared] = /^"?sep=([^\w\n"])"?[,;\t]*(?=\n)/i.exec(source) ?? [];
  const { separator, hasTitles } = declared ? { separator: declared, hasTitles: true } : dialectOf(source);
  report.reading.format = separator === '\t' ? 'tsv' : 'csv';
  const isList =
    !hasTitles &&
    hasWrittenClues([...linesOf(source.slice(0, SAMPLE_LENGTH))].map(({ text }) => text.replace(/\p{Zs}/gu, ' ')));
  const rows =
    questionsAboveAnswers(source) ??
    (isList ? wordsAndClues(source) : rowsOfText(source.slice(declaration.length), separator));
  readTable(rows, options, report, attachments);
}
