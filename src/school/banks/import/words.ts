import { anyWord, plain, whole } from '../../../lib/i18n/vocabulary.js';
import type { Level } from '../../../quiz/details.js';
import { excerptOf } from '../../../quiz/fault.js';
import { notes } from './messages.js';
import type { Extras } from './report.js';

const TRUE: RegExp = whole(anyWord('true'));
const FALSE: RegExp = whole(anyWord('false'));
const YES: RegExp = whole(anyWord('yes'), 'x', '1');
const NO: RegExp = whole(anyWord('no'), '0', '');

export function readTruth(text: string): boolean | null {
  const word = plain(text);
  if (TRUE.test(word)) return true;
  return FALSE.test(word) ? false : null;
}

export function readYesOrNo(text: string): boolean | null {
  const word = plain(text);
  if (YES.test(word)) return true;
  return NO.test(word) ? false : readTruth(text);
}

function levelPattern(level: Level, words: string): [Level, RegExp] {
  return [level, whole(`(?:${anyWord('level')} )?(?:${level}(?: 0+)?|${words})`)];
}

const LEVEL_WORDS: [Level, RegExp][] = [
  levelPattern(1, anyWord('easy')),
  levelPattern(2, anyWord('medium')),
  levelPattern(3, anyWord('hard')),
];

export function readLevel(text: string, extras: Extras): Level | null {
  if (text.trim() === '') return null;
  const word = plain(text);
  const level = LEVEL_WORDS.find(([, pattern]) => pattern.test(word))?.[0] ?? null;
  if (level === null) extras.notes.push(notes.say('level', { level: excerptOf(text, 30) }));
  return level;
}
