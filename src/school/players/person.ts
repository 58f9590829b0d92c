import unhomoglyph from 'unhomoglyph';
import { fold, lengthOf, tidy } from '../../lib/i18n/text.js';
import { Refusal } from '../../lib/refusal.js';
import { messages } from './messages.js';

export const LONGEST_NAME = 24;

/** Unicode counts these as letters or symbols, though they draw nothing: Hangul's fillers, and two empty signs. */
const BLANKS: RegExp = /(?=\p{L})\p{Default_Ignorable_Code_Point}|[\u2800\u{1D159}]/gu;
const VISIBLE: RegExp = /[\p{L}\p{N}\p{P}\p{S}]/u;
const UNSEEN_OR_ACCENT: RegExp = /[\p{Default_Ignorable_Code_Point}\p{M}]/gu;

export function readName(typed: string, field = 'name', most: number = LONGEST_NAME): string | Refusal {
  const name = tidy(typed.replace(BLANKS, ' '));
  if (!VISIBLE.test(name)) return new Refusal(messages.say('nameMissing'), field);
  if (lengthOf(name) > most) return new Refusal(messages.say('nameTooLong', { most }), field);
  return name;
}

/** Whether two spellings are one person's name, as when a pupil comes back or a teacher signs in. */
export function sameName(one: string, other: string): boolean {
  return fold(one) === fold(other);
}

/** A name's words as they are compared, in alphabetical order, so that "Gil, Ana" has the same as "Ana Gil". */
export function wordsOf(name: string): string[] {
  return fold(name)
    .split(/[\s,.-]+/)
    .filter(Boolean)
    .sort();
}

export function sameWords(one: string, other: string): boolean {
  return wordsOf(one).join(' ') === wordsOf(other).join(' ');
}

/** Whether the words of one name may be short for another's, as "Ana" is for "Ana Gil", but not for "Ana (2)". */
export function isPartOfName(part: string[], whole: string[]): boolean {
  const rest = whole.filter((word) => !part.includes(word));
  return part.length > 0 && part.every((word) => whole.includes(word)) && !rest.some((word) => /\d/.test(word));
}

/** The name with each character replaced by the one that Unicode's list of confusables takes it for. */
function shapeOf(name: string): string {
  const letters = tidy(name.replace(BLANKS, ' ').normalize('NFKD').replace(UNSEEN_OR_ACCENT, ''));
  // The list also reads "m" as "rn", which would keep Ema out of Erna's class.
  return letters.replace(/[^m]+/g, (run) => unhomoglyph(run));
}

/**
 * Two names that share one of these look alike. They are the shapes as typed and in small letters, since a Cyrillic
 * letter may look Latin in only one case.
 */
export function shapesOf(name: string): string[] {
  return [`typed ${shapeOf(name)}`, `small ${shapeOf(fold(name))}`];
}

/** Refuses a name that is, or could be mistaken for, someone else's. */
export function refuseTakenName(name: string, others: readonly { name: string }[], field = 'name'): Refusal | null {
  const shapes = shapesOf(name);
  const holder = others.find((other) => shapesOf(other.name).some((shape) => shapes.includes(shape)));
  return holder ? new Refusal(messages.say('nameTaken', { name: holder.name }), field) : null;
}
