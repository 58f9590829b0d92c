import { parse } from 'csv-parse/sync';
import { tidy } from '../../../lib/i18n/text.js';
import { anyWord, plain, whole } from '../../../lib/i18n/vocabulary.js';
import { range } from '../../../lib/lists.js';
import { Refusal } from '../../../lib/refusal.js';
import { readName, shapesOf } from '../../players/person.js';
import { messages } from '../messages.js';
import { MOST_PUPILS } from '../room.js';
import { LONGEST_FULL_NAME } from './names.js';

type Row = string[];

const GIVEN_NAME = anyWord('givenName');
const SURNAME = `(?:${anyWord('surname')}(?: ?\\d)?)`;
const PUPIL = `(?:${anyWord('pupil')}(?: as?| s)?)`;
const IS_GIVEN_NAME = whole(GIVEN_NAME);
const IS_SURNAME = whole(SURNAME);
const IS_FULL_NAME = whole(
  `${PUPIL}(?: ${GIVEN_NAME})?`,
  `${GIVEN_NAME} (?:\\S+ )?(?:${SURNAME}|${PUPIL})`,
  `${SURNAME} (?:\\S+ )?${GIVEN_NAME}`,
);
/** A school's own export may put its name, the group and the year above the titles. */
const MOST_ROWS_ABOVE_TITLES = 6;
const MOST_NAME_COLUMNS = 3;
const NUMBER_OR_BULLET: RegExp = /^(?:\d{1,3}\s*[ºª°]?\s*[.):–-]+\s*|[•·*–-]\s+)(?=\p{L})/u;
const BARE_NUMBER: RegExp = /^\d{1,3} (?=\p{L})/u;
const EMAIL: RegExp = /\s*[<(]?[^\s@<(]+@[^\s@]+\.[^\s@]+/g;

function isTitle(cell: string): boolean {
  return [IS_GIVEN_NAME, IS_SURNAME, IS_FULL_NAME].some((pattern) => pattern.test(plain(cell)));
}

function split(lines: string[], delimiter: string): Row[] {
  const options = { delimiter, relax_quotes: true, relax_column_count: true };
  return lines.map((line) => {
    try {
      return (parse(line, options)[0] ?? []).map(tidy);
    } catch {
      // A quotation mark that is never closed is part of the name.
      return line.split(delimiter).map(tidy);
    }
  });
}

function isMostly<Item>(items: Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length * 2 > items.length;
}

/** One comma in a line is "Surname, Name", unless a row of titles or what follows it says otherwise. */
function rowsOf(lines: string[]): Row[] {
  if (lines.some((line) => line.includes('\t'))) return split(lines, '\t');
  const [only = ''] = lines;
  if (lines.length === 1 && /;|,.*,/.test(only)) return only.split(only.includes(';') ? ';' : ',').map((one) => [one]);
  if (isMostly(lines, (line) => line.includes(';'))) return split(lines, ';');
  const titles = split([only], ',')[0] ?? [];
  const hasTitles = titles.length > 1 && titles.some(isTitle) && !IS_SURNAME.test(plain(titles[0] ?? ''));
  const isTable = hasTitles || isMostly(lines, (line) => /,.*,|^"|^\d+,|,\s*(?:\d|\S+@)/.test(line));
  return isTable ? split(lines, ',') : lines.map((line) => [tidy(line)]);
}

function columnsByTitle(titles: Row): number[] {
  const titled = (pattern: RegExp): number[] =>
    range(titles.length).filter((column) => pattern.test(plain(titles[column] ?? '')));
  const [named, surnames, full] = [titled(IS_GIVEN_NAME), titled(IS_SURNAME), titled(IS_FULL_NAME)];
  // Beside "Prénom" or "Vorname", "Nom" or "Name" is the surname, so both columns are kept.
  const given = named.slice(0, surnames.length > 0 ? 1 : 2);
  return full.length > 0 && (given.length === 0 || surnames.length === 0) ? full.slice(0, 1) : [...given, ...surnames];
}

/** Without titles, names are the columns of words that differ from row to row, unlike a group or a sex. */
function columnsByContent(rows: Row[]): number[] {
  const columns = range(Math.max(...rows.map((row) => row.length))).map((column) => ({
    column,
    cells: rows.map((row) => row[column]?.replace(NUMBER_OR_BULLET, '') ?? '').filter(Boolean),
  }));
  const filled = columns.filter(({ cells }) => cells.length * 2 > rows.length);
  const worded = filled.filter(({ cells }) => isMostly(cells, (cell) => /\p{L}.*\p{L}/u.test(cell)));
  const names = worded.filter(
    ({ cells }) => !isMostly(cells, (cell) => /[\d@]/.test(cell)) && (cells.length < 5 || new Set(cells).size > 2),
  );
  return (names.length > 0 ? names.slice(0, MOST_NAME_COLUMNS) : worded.slice(0, 1)).map(({ column }) => column);
}

function namesIn(rows: Row[]): string[] {
  const titlesAt = rows.slice(0, MOST_ROWS_ABOVE_TITLES + 1).findIndex((row) => row.some(isTitle));
  const pupils = rows.slice(titlesAt + 1);
  if (pupils.length === 0) return [];
  const columns = titlesAt < 0 ? columnsByContent(pupils) : columnsByTitle(rows[titlesAt] ?? []);
  const names = pupils.map((row) => {
    // A line that was typed under a pasted table has only the name.
    const cells = row.length === 1 || columns.length === 0 ? row : columns.map((column) => row[column] ?? '');
    return tidy(cells.join(' ').replace(EMAIL, ''))
      .replace(NUMBER_OR_BULLET, '')
      .replace(/[\s,;]+$/, '');
  });
  const isNumbered = isMostly(names, (name) => BARE_NUMBER.test(name));
  return names
    .map((name) => (isNumbered ? name.replace(BARE_NUMBER, '') : name).replace(/ ?, ?/g, ', '))
    .filter((name) => /[\p{L}\p{N}\p{So}]/u.test(name) && !/^\d+[.)]$/.test(name));
}

/** Two pupils may really share a name, so the second is kept, as "Ana Gil (2)". */
function numberNamesakes(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let numbered = name;
    for (let number = 2; shapesOf(numbered).some((shape) => taken.has(shape)); number++)
      numbered = `${name} (${number})`;
    for (const shape of shapesOf(numbered)) taken.add(shape);
    return numbered;
  });
}

/** The names in a pasted class list: lines, or a spreadsheet's rows, with or without titles and numbers. */
export function readList(text: string): string[] | Refusal {
  const tooMany = new Refusal(messages.say('listTooLong', { most: MOST_PUPILS }), 'names');
  const lines = text.split(/\r\n?|[\n\u2028]/).filter((line) => tidy(line) !== '');
  if (lines.length === 0) return [];
  if (lines.length > 2 * MOST_PUPILS) return tooMany;
  const names = namesIn(rowsOf(lines.map((line) => line.replace(/^\uFEFF/, ''))));
  if (names.length === 0) return new Refusal(messages.say('listHasNoNames'), 'names');
  if (names.length > MOST_PUPILS) return tooMany;
  const numbered = numberNamesakes(names);
  const bad = numbered.find((name) => readName(name, 'names', LONGEST_FULL_NAME) instanceof Refusal);
  if (bad === undefined) return numbered;
  const name = [...bad].slice(0, 30).join('');
  return new Refusal(messages.say('listedNameIsBad', { name, most: LONGEST_FULL_NAME }), 'names');
}
