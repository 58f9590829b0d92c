import { fold } from '../../../lib/i18n/text.js';
import { anyWord, plain } from '../../../lib/i18n/vocabulary.js';
import { clean } from '../../../quiz/content/tidy.js';
import { excerptOf } from '../../../quiz/fault.js';
import { messages as quizMessages } from '../../../quiz/messages.js';
import { faults } from './messages.js';
import type { KeyMeaning } from './reading.js';
import { Skip } from './report.js';
import { readTruth } from './words.js';

/** A skip that one of the teacher's choices would undo. */
export class Undecided extends Skip {}

/** A row's key, with its option cells, empty ones included. */
export interface Keyed {
  key: string;
  options: string[];
}

/** What a key column is known to hold: said by the teacher or the layout, or seen in its other rows. */
export interface KeyColumn {
  meaning: KeyMeaning | undefined;
  hasTexts: boolean;
  hasZero: boolean;
  /** Its numbers can only be positions, even beside options that are numbers too. */
  hasPositions: boolean;
  /** It holds the right answers themselves, and the options are the wrong ones. */
  isApart: boolean;
}

const POSITION: RegExp = new RegExp(
  `^(?:${anyWord('article')} )?(?:${anyWord('option', 'answer', 'letter')}[ _]?)?\\(?(?:([a-j])|0?(10|\\d)(?:[.,]0+)?)\\)?\\.?$`,
);
const BETWEEN_POSITIONS: RegExp = new RegExp(`,? ${anyWord('and')} | ?[,;&/+|] ?|(?<=\\d)\\.(?=\\d)| `);
const LABELLED: RegExp = /^\(?([a-j])[).:] ?(.+)$/i;
const LONGEST_LIST = 2000;
/** So many small numbers in a row are not the answers to sums by chance. */
const ROWS_THAT_SHOW_POSITIONS = 8;

function positionOf(mark: string): number {
  const [, letter, number] = POSITION.exec(mark) ?? [];
  return letter ? letter.charCodeAt(0) - 97 : Number(number) - 1;
}

/** The places that a key such as `B`, `2.0`, `1,3` or `A and C` names, whether or not options stand there. */
export function positionsIn(key: string): number[] | null {
  if (key.length > 60) return null;
  const marks = fold(/^(?=..)A?B?C?D?E?F?$/.test(key) ? [...key].join() : key).replace(/,$/, '');
  const places = (POSITION.test(marks) ? [marks] : marks.split(BETWEEN_POSITIONS)).map(positionOf);
  return places.some(Number.isNaN) || new Set(places).size < places.length ? null : places;
}

/** A list of every option, out of turn, is the key of a question about their order. */
export function byPosition({ key, options }: Keyed): number[] | null {
  const places = positionsIn(key);
  if (!places?.every((place) => options[place])) return null;
  const sorted = places.toSorted((a, b) => a - b);
  return places.length === options.filter(Boolean).length && String(sorted) !== String(places) ? null : sorted;
}

function optionNamed(name: string, options: string[]): number | null {
  const wanted = clean(name);
  const texts = options.map(clean);
  if (wanted === '') return null;
  if (texts.includes(wanted)) return texts.indexOf(wanted);
  const truth = texts.every((text) => text === '' || readTruth(text) !== null) ? readTruth(name) : null;
  const loosely = (text: string): string => text.toLowerCase().replace(/\.$/, '');
  const near = texts.flatMap((text, index) =>
    loosely(text) === loosely(wanted) || (truth !== null && readTruth(text) === truth) ? [index] : [],
  );
  return near.length === 1 ? (near[0] ?? null) : null;
}

/** Reads "Rome, Paris" as two options, though an option may hold a comma itself. The longest option is tried first. */
function optionsListed({ key, options }: Keyed): number[] | null {
  const longestFirst = options.map((option, index) => ({ text: clean(option), index })).filter(({ text }) => text);
  longestFirst.sort((a, b) => b.text.length - a.text.length);
  const found: number[] = [];
  for (let rest = clean(key.slice(0, LONGEST_LIST).replaceAll('\n', '; ')); rest !== ''; ) {
    const after = (text: string): string | undefined => /^(?:, | ?[;|] ?|$)/.exec(rest.slice(text.length))?.[0];
    const next = longestFirst.find(({ text }) => rest.startsWith(text) && after(text) !== undefined);
    if (!next || found.includes(next.index)) return null;
    found.push(next.index);
    rest = rest.slice(next.text.length + (after(next.text) ?? '').length);
  }
  return found.length > 1 ? found.sort((a, b) => a - b) : null;
}

/** By an option's text, by its letter and its text together, or by a list of texts. */
export function byText(row: Keyed): number[] | null {
  const named = optionNamed(row.key, row.options);
  if (named !== null) return [named];
  const [, letter = '', text = ''] = LABELLED.exec(row.key) ?? [];
  const place = positionOf(letter.toLowerCase());
  return optionNamed(text, row.options) === place ? [place] : optionsListed(row);
}

function hasNumbers({ options }: Keyed): boolean {
  return options.some((option) => /^[-−]?[\d.,/ ]+$/.test(option));
}

/** `isFirst` says that the key column stands before the options, as a right answer does before the wrong ones. */
export function surveyKeys(rows: Keyed[], meaning: KeyMeaning | undefined, isFirst: boolean): KeyColumn {
  const keyed = rows
    .filter(({ key, options }) => meaning !== 'position' && key && options.some(Boolean))
    .map((row) => ({ ...row, position: byPosition(row), text: byText(row) }));
  const strays = keyed.filter(({ position, text }) => !position && !text);
  const isOption = ({ key, options, text }: (typeof keyed)[number]): boolean =>
    text !== null || LABELLED.test(key) || (/\p{L}/u.test(key) && options.some((one) => plain(one) === plain(key)));
  const answers = strays.filter(({ key }) => !/^(?:[a-j]|\d)$/i.test(key));
  const showsPositions = keyed.filter((row) => row.position && !hasNumbers(row)).length > strays.length;
  return {
    meaning,
    hasTexts: keyed.some(({ key, position, text }) => !position && text && readTruth(key) === null),
    hasZero: keyed.some(({ key, text }) => key === '0' && !text),
    hasPositions: showsPositions || (!isFirst && strays.length === 0 && keyed.length >= ROWS_THAT_SHOW_POSITIONS),
    isApart: !keyed.some(isOption) && (meaning === 'text' || (isFirst && answers.length * 2 > keyed.length)),
  };
}

/** The indexes of the right options. They are never guessed. */
export function rightOptions(row: Keyed, column: KeyColumn): number[] {
  if (row.key === '') throw new Skip(quizMessages.say('noRight'));
  const position = column.meaning === 'text' ? null : byPosition(row);
  const text = column.meaning === 'position' && positionsIn(row.key) ? null : byText(row);
  const right = position ?? text;
  if (right === null) throw new Skip(faults.say('unknownKey', { key: excerptOf(row.key, 40) }));
  if (column.meaning || position === null) return right;

  const isNumber = /^\d/.test(row.key);
  if (isNumber && column.hasZero) throw new Undecided(faults.say('fromZero'));
  const mayBeAnswer = isNumber && (column.hasTexts || (hasNumbers(row) && !column.hasPositions));
  if (text === null ? mayBeAnswer : String(text) !== String(position)) {
    throw new Undecided(faults.say('ambiguousKey', { key: row.key }));
  }
  return right;
}
