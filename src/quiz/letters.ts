import type { Language } from '../lib/i18n/language.js';
import { lengthOf, tidy } from '../lib/i18n/text.js';
import { Refusal } from '../lib/refusal.js';
import { messages } from '../school/banks/messages.js';
import type { Picture, WordQuestion } from './question.js';

const LONGEST_WORD = 60;
export const BLANK = '_';

export const ALPHABETS: Record<Language, string> = {
  en: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  es: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ',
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

function isKey(key: string, language: Language): boolean {
  return key.length === 1 && ALPHABETS[language].includes(key);
}

/** The key that a guess stands for, or null if it is not one letter of this alphabet. */
export function readGuess(typed: string, language: Language): string | null {
  const guess = capitalised(tidy(typed));
  const key = lengthOf(guess) === 1 ? keyOf(guess) : null;
  return key !== null && isKey(key, language) ? key : null;
}

/** The word in capitals, if it can be guessed with this language's keys. */
export function readWord(typed: string, language: Language): string | Refusal {
  const word = capitalised(tidy(typed));
  const length = lengthOf(word);
  if (length > LONGEST_WORD) return new Refusal(messages.say('wordTooLong', { length, most: LONGEST_WORD }), 'word');
  const keys = [...word].flatMap((character) => keyOf(character) ?? []);
  const letter = keys.find((key) => !isKey(key, language));
  if (letter === 'Ñ') return new Refusal(messages.say('wordNeedsSpanish'), 'word');
  if (letter) return new Refusal(messages.say('wordUnguessable', { letter }), 'word');
  if (keys.length === 0) return new Refusal(messages.say('wordMissing'), 'word');
  return word.includes(BLANK) ? new Refusal(messages.say('wordHasBlank'), 'word') : word;
}

/** Whose keys a list of words is played with: Spanish ones as soon as any word needs an Ñ. */
export function languageFor(words: string[], language: Language): Language {
  return words.some((word) => /ñ/i.test(word.normalize('NFC'))) ? 'es' : language;
}

export interface HintedWord {
  word: string;
  hint: string | null;
  hintPicture: Picture | null;
}

/** Those of a bank's words that can be guessed with the keys, each with its question and picture as the hint. */
export function playableWords(questions: WordQuestion[], language: Language): HintedWord[] {
  return questions.flatMap(({ answer, text, category, picture }) => {
    const word = readWord(answer, language);
    return word instanceof Refusal ? [] : { word, hint: text || category, hintPicture: picture };
  });
}
