import type { Phrase } from '../../../lib/i18n/catalogue.js';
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
interface Keyed {
  key: string;
  options: string[];
}

/** What a key column is known to hold: said by the teacher or the layout, or seen in its other rows. */
export interface KeyColumn {
  meaning: KeyMeaning | undefined;
  hasTexts: boolean;
  hasZero: boolean;
}

const POSITION: RegExp = /^(?:(?:option|opci[oó]n|answer|respuesta|choice) ?)?\(?(?:([a-h])|0?(\d)(?:[.,]0+)?)[).]?$/i;
const LIST: RegExp = /^[a-h\d](?:(?: ?[,;.&/] ?| y | and | )[a-h1-9]){1,7}$/i;

function byPosition({ key, options }: Keyed): number | null {
  const [, letter, number] = POSITION.exec(clean(key).replace(/,$/, '')) ?? [];
  const index = letter ? letter.toLowerCase().charCodeAt(0) - 97 : Number(number) - 1;
  return options[index] ? index : null;
}

function byText({ key, options }: Keyed): number | null {
  const wanted = clean(key);
  const texts = options.map(clean);
  if (texts.includes(wanted)) return texts.indexOf(wanted);
  const truth = texts.every((text) => text === '' || readTruth(text) !== null) ? readTruth(key) : null;
  const near = texts.flatMap((text, index) =>
    text.toLowerCase() === wanted.toLowerCase() || (truth !== null && readTruth(text) === truth) ? [index] : [],
  );
  return near.length === 1 ? (near[0] ?? null) : null;
}

export function surveyKeys(rows: Keyed[], meaning: KeyMeaning | undefined): KeyColumn {
  const keyed = meaning ? [] : rows.filter(({ key, options }) => key && options.some(Boolean));
  return {
    meaning,
    hasTexts: keyed.some((row) => byPosition(row) === null && byText(row) !== null && readTruth(row.key) === null),
    hasZero: keyed.some((row) => row.key === '0' && byText(row) === null),
  };
}

function unmatched(key: string): Phrase {
  return LIST.test(key) ? faults.say('severalRight') : faults.say('unknownKey', { key: excerptOf(key, 40) });
}

/** The index of the right option. It is never guessed. */
export function rightOption(row: Keyed, column: KeyColumn): number {
  if (row.key === '') throw new Skip(quizMessages.say('noRight'));
  const position = column.meaning === 'text' ? null : byPosition(row);
  const isMark = POSITION.test(row.key) || LIST.test(row.key);
  const text = column.meaning === 'position' && isMark ? null : byText(row);
  const right = position ?? text;
  if (right === null) throw new Skip(unmatched(row.key));
  if (column.meaning || position === null) return right;

  const isNumber = /^\d/.test(row.key);
  if (isNumber && column.hasZero) throw new Undecided(faults.say('fromZero'));
  if (text === null ? isNumber && column.hasTexts : text !== position) {
    throw new Undecided(faults.say('ambiguousKey', { key: row.key }));
  }
  return right;
}
