import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { unguarded } from '../../../lib/spreadsheet.js';
import { excerptOf } from '../../../quiz/fault.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { Attachments } from './attachments.js';
import { findHeader, optionColumns, type Row, type SourceRow } from './header.js';
import { surveyKeys, Undecided } from './key.js';
import { labelOf } from './labels.js';
import { faults, notes } from './messages.js';
import { withOptionsUnpacked } from './packed-options.js';
import type { ReadOptions, Role, Table } from './reading.js';
import { type Extras, type Report, Skip } from './report.js';
import { isKahootReport, ordinaryRows } from './sites.js';
import { hasHtml, type TableOptions, withHtmlRead } from './table-html.js';
import { layoutOf, type TableLayout } from './table-layout.js';
import { detailsOf, type Plan, readRow } from './table-row.js';
import { isVocabulary, isWord, withoutListMarks } from './word-list.js';
import { readTruth } from './words.js';

const ONE_COLUMN_ONLY: Role[] = ['question', 'key', 'right', 'category', 'level', 'explanation'];
const CONTENT: (Role | undefined)[] = ['question', 'option', 'right', 'wrong'];

function rolesFault(roles: Role[]): Phrase | null {
  const repeated = ONE_COLUMN_ONLY.find((role) => roles.indexOf(role) !== roles.lastIndexOf(role));
  if (repeated) {
    const label = labelOf(repeated);
    return { key: 'repeatedRole', in: (language) => faults.in(language)('repeatedRole', { role: label.in(language) }) };
  }
  const needsQuestion = !roles.includes('right') || roles.includes('wrong') || roles.includes('option');
  return needsQuestion && !roles.includes('question') ? faults.say('noQuestionColumn') : null;
}

/** A template's numbered but empty rows, and titles repeated where two files were joined, are not questions. */
function questionRows(rows: SourceRow[], { header, titlesAt, roles }: TableLayout): SourceRow[] {
  const titles = rows[titlesAt]?.cells;
  const isContent = (cell: string, index: number): boolean =>
    cell !== '' && (CONTENT.includes(roles[index]) || (!header?.layout && /\p{L}{2}/u.test(cell)));
  const isTitles = (cells: string[]): boolean => titles?.every((title, at) => title === (cells[at] ?? '')) ?? false;
  return rows.slice(titlesAt + 1).filter(({ cells, fault }) => fault || (cells.some(isContent) && !isTitles(cells)));
}

function noteUnusedColumns({ columns, headerLine }: Table, rows: Row[], report: Report): void {
  for (const [index, { title, role }] of columns.entries()) {
    const unused = role === 'ignore' ? rows.flatMap(({ cells }) => cells[index] || []) : [];
    const numbersTheRows = index === 0 && unused.every((cell) => /^\d+$/.test(cell));
    if (unused.length > 0 && !numbersTheRows)
      report.note(headerLine ?? 1, notes.say('column', { title: title || index + 1 }));
  }
}

function planOf(
  rows: Row[],
  titles: string[],
  { header, roles }: TableLayout,
  options: ReadOptions,
): Omit<Plan, 'attachments'> {
  const columns = optionColumns(roles, titles);
  const keyColumn = roles.indexOf('key');
  const keyed = rows.map(({ cells }) => ({
    key: cells[keyColumn] ?? '',
    options: columns.map((column) => cells[column] ?? ''),
  }));
  const isSymbol = (answer = ''): boolean => /^\p{Lu}\p{Ll}?$/u.test(answer) && readTruth(answer) === null;
  return {
    roles,
    optionColumns: columns,
    keys: surveyKeys(keyed, options.keyIs ?? header?.keyIs, keyColumn < roles.indexOf('option')),
    firstIsRight: options.firstIsRight ?? false,
    hasSymbols: !roles.includes('wrong') && rows.some(({ cells }) => isSymbol(cells[roles.indexOf('right')])),
    isVocabulary:
      columns.length === 0 &&
      !roles.includes('wrong') &&
      isVocabulary(
        rows.map(({ cells }) => [
          cells[roles.indexOf('question')] ?? '',
          cells[roles.indexOf('right')] || (cells[keyColumn] ?? ''),
        ]),
      ),
  };
}

function readWord(row: Row, plan: Plan, extras: Extras): Question {
  const answer = row.cells[plan.roles.indexOf('right')] ?? '';
  // The answer to a question may be a year.
  const isAsked = row.cells[plan.roles.indexOf('question')]?.endsWith('?') && /^\d+$/.test(answer);
  if (!isWord(answer) && !isAsked) throw new Skip(faults.say('notWord'));
  return { kind: 'short-answer', ...detailsOf(row, plan, extras), answer };
}

/** Without empty rows, and without the line that Markdown draws under a table's titles. */
function filledRows(source: SourceRow[]): SourceRow[] {
  const rows = source
    .map((row) => ({ ...row, cells: row.cells.map((cell) => unguarded(cell.trim())) }))
    .filter(({ cells }) => cells.some((cell) => !/^(?::?-{3,}:?)?$/.test(cell)));
  return findHeader(rows) ? withOptionsUnpacked(ordinaryRows(rows)) : withoutListMarks(rows);
}

/** Reads rows of cells, wherever they came from. */
export function readTable(
  source: SourceRow[],
  chosen: TableOptions,
  report: Report,
  attachments: Attachments = new Attachments(),
): void {
  const isReport = isKahootReport(source);
  const options: ReadOptions = isReport ? { ...chosen, keyIs: chosen.keyIs ?? 'text' } : chosen;
  if (isReport) report.reading.format = 'kahoot';
  const all = filledRows(source.map((row) => withHtmlRead(row, chosen)));
  if (all.length === 0) return;
  const layout = layoutOf(all, options);
  const { header, titlesAt, roles, isWordList } = layout;
  const titles = all[titlesAt]?.cells ?? [];
  const rows = questionRows(all, layout);
  const columns = roles.map((role, index) => ({
    title: excerptOf(titles[index] ?? ''),
    sample: excerptOf(rows[0]?.cells[index] ?? ''),
    role,
  }));
  const table: Table = {
    columns,
    headerLine: all[titlesAt]?.line ?? null,
    mustChoose: false,
    hasHtml: source.some(hasHtml),
  };
  report.reading.table = table;
  report.reading.format = header?.layout ?? (isWordList ? 'word-list' : report.reading.format);
  if (titlesAt > 0 && !header?.layout) report.note(all[0]?.line ?? 1, notes.say('aboveTitles'));
  if (!header && !options.roles && roles.includes('key'))
    report.note(all[0]?.line ?? 1, notes.say(layout.isSiteShaped ? 'siteShaped' : 'lastIsKey'));
  noteUnusedColumns(table, rows, report);

  const plan = { ...planOf(rows, titles, layout, options), attachments };
  const unclear = rolesFault(roles);
  const titledWidth = header
    ? Math.max(titles.length, roles.findLastIndex((role) => role !== 'ignore') + 1)
    : roles.length;
  for (const row of rows) {
    const { line, cells, fault, notes: said = [] } = row;
    report.add(line, cells[roles.indexOf('question')] || cells.join(' '), (extras) => {
      try {
        if (fault) throw new Skip(fault);
        if (unclear) throw new Undecided(unclear);
        if (cells.slice(titledWidth).some(Boolean)) throw new Skip(faults.say('extraCells'));
        extras.notes.push(...said);
        return (isWordList ? readWord : readRow)(row, plan, extras);
      } catch (error) {
        table.mustChoose ||= error instanceof Undecided;
        throw error;
      }
    });
  }
}
