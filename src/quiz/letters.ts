import { z } from 'zod';
import type { Language } from '../lib/i18n/language.js';
import { chooseLanguage } from '../lib/i18n/language.js';
import { lengthOf, tidy } from '../lib/i18n/text.js';
import { Refusal } from '../lib/refusal.js';
import type { Picture } from './content/content.js';
import { plainText } from './content/plain-text.js';
import type { ShortAnswer } from './kinds/short-answer/kind.js';
import { messages } from './messages.js';

const LONGEST_WORD = 60;
export const BLANK = '_';

/** A set of keys for hangman. It goes with the words, whatever the language of the interface. */
export const alphabetSchema = z.enum(['english', 'spanish']);
export type Alphabet = z.infer<typeof alphabetSchema>;

export const ALPHABETS: Record<Alphabet, string> = {
  english: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  spanish: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ',
};

/** The key that reveals a capital, or null for what shows from the start. Accents go, but Ñ is a letter of its own. */
export function keyOf(capital: string): string | null {
  if ((capital >= 'A' && capital <= 'Z') || capital === 'Ñ') return capital;
  // The ordinal signs of "1.º" and "2.ª" are letters only to Unicode.
  if (!/\p{L}/u.test(capital) || 'ºª'.includes(capital)) return null;
  return capital.normalize('NFD').replace(/\p{M}/gu, '');
}

function capitalised(text: string): string {
  // One at a time, so that ß stays one letter rather than becoming SS.
  return [...text].map((one) => (lengthOf(one.toUpperCase()) === 1 ? one.toUpperCase() : one)).join('');
}

function isKey(key: string, alphabet: Alphabet): boolean {
  return key.length === 1 && ALPHABETS[alphabet].includes(key);
}

/** The key that a guess stands for, or null if it is not one letter of this alphabet. */
export function readGuess(typed: string, alphabet: Alphabet): string | null {
  const guess = capitalised(tidy(typed));
  const key = lengthOf(guess) === 1 ? keyOf(guess) : null;
  return key !== null && isKey(key, alphabet) ? key : null;
}

/** The word in capitals, if it can be guessed with this alphabet. */
export function readWord(typed: string, alphabet: Alphabet): string | Refusal {
  const word = capitalised(tidy(typed));
  const length = lengthOf(word);
  if (length > LONGEST_WORD) return new Refusal(messages.say('wordTooLong', { length, most: LONGEST_WORD }), 'word');
  const keys = [...word].flatMap((character) => keyOf(character) ?? []);
  const letter = keys.find((key) => !isKey(key, alphabet));
  if (letter === 'Ñ') return new Refusal(messages.say('wordNeedsSpanish'), 'word');
  if (letter) return new Refusal(messages.say('wordUnguessable', { letter }), 'word');
  if (keys.length === 0) return new Refusal(messages.say('wordMissing'), 'word');
  return word.includes(BLANK) ? new Refusal(messages.say('wordHasBlank'), 'word') : word;
}

/** The alphabet for words of a language. It is the Spanish one as soon as any of `words` needs an Ñ. */
export function alphabetFor(language: Language, words: string[] = []): Alphabet {
  const isSpanish = chooseLanguage([language], ['en', 'es']) === 'es';
  return isSpanish || words.some((word) => /ñ/i.test(word.normalize('NFC'))) ? 'spanish' : 'english';
}

export interface HintedWord {
  word: string;
  hint: string | null;
  hintPicture: Picture | null;
}

/** Those of a bank's words that can be guessed with the keys, each with its question and picture as the hint. */
export function playableWords(questions: ShortAnswer[], alphabet: Alphabet): HintedWord[] {
  return questions.flatMap(({ answer, text, category, picture }) => {
    const word = readWord(answer, alphabet);
    return word instanceof Refusal ? [] : { word, hint: plainText(text) || category, hintPicture: picture };
  });
}
