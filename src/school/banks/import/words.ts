import { fold } from '../../../lib/i18n/text.js';
import type { Level } from '../../../quiz/details.js';
import { excerptOf } from '../../../quiz/fault.js';
import { notes } from './messages.js';
import type { Extras } from './report.js';

/** The start of a title or keyword, as it is compared: only its letters and numbers, in small unaccented words. */
export function plain(text: string): string {
  return fold(text.trim().slice(0, 200))
    .replace(/[^\p{L}\p{N}#]+/gu, ' ')
    .trim();
}

export function readTruth(text: string): boolean | null {
  const word = plain(text);
  if (/^(true|t|verdadero|verdadera|verdad|cierto|v)$/.test(word)) return true;
  return /^(false|falso|falsa|f)$/.test(word) ? false : null;
}

export function readYesOrNo(text: string): boolean | null {
  const word = plain(text);
  if (/^(yes|y|si|s|x|1)$/.test(word)) return true;
  return /^(no|n|0|)$/.test(word) ? false : readTruth(text);
}

const LEVEL_WORDS: [Level, RegExp][] = [
  [1, /^((level|nivel) )?(1( 0+)?|easy|low|facil|baj[oa]|basic[oa]?)$/],
  [2, /^((level|nivel) )?(2( 0+)?|medium|normal|medi[oa]|intermedi[oa]|intermediate)$/],
  [3, /^((level|nivel) )?(3( 0+)?|hard|high|difficult|dificil|alt[oa]|avanzad[oa]|advanced)$/],
];

export function readLevel(text: string, extras: Extras): Level | null {
  if (text.trim() === '') return null;
  const word = plain(text);
  const level = LEVEL_WORDS.find(([, pattern]) => pattern.test(word))?.[0] ?? null;
  if (level === null) extras.notes.push(notes.say('level', { level: excerptOf(text, 30) }));
  return level;
}
