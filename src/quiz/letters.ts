import { chooseLanguage } from '../lib/i18n/language.js';
import { lengthOf, tidy } from '../lib/i18n/text.js';
import { Refusal } from '../lib/refusal.js';
import type { Content, Picture } from './content/content.js';
import type { BankLanguage } from './details.js';
import type { ShortAnswer } from './kinds/short-answer/kind.js';
import { messages } from './messages.js';

const LONGEST_WORD = 60;
const IN_ORDER: Intl.Collator = new Intl.Collator('es');
export const BLANK = '_';

/** Hangman's keys, in order. They go with the words, whatever the language of the interface. */
export type Alphabet = string;

export const ALPHABETS = {
  english: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  spanish: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ',
  greek: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
  cyrillic: 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
};

/** A script with a key is offered whole, so that the keys tell little of the word. */
const SCRIPTS: [letters: RegExp, keys: Alphabet][] = [
  [/\p{Script=Latin}/u, ALPHABETS.english],
  [/\p{Script=Greek}/u, ALPHABETS.greek],
  [/\p{Script=Cyrillic}/u, ALPHABETS.cyrillic],
];
/** These look accented to Unicode, but their languages count them as letters of their own. */
const OWN_LETTERS = 'ÑЙЇ';

/** The key that reveals a capital, or null for what shows from the start. Accents go, unless they have a key. */
export function keyOf(capital: string, alphabet: Alphabet): string | null {
  if (alphabet.includes(capital) || OWN_LETTERS.includes(capital)) return capital;
  // The ordinal signs of "1.º" and "2.ª" are letters only to Unicode.
  if (!/\p{L}/u.test(capital) || 'ºª'.includes(capital)) return null;
  return capital.normalize('NFD').replace(/\p{M}/gu, '');
}

function capitalised(text: string): string {
  // One at a time, so that ß stays one letter rather than becoming SS.
  return [...text].map((one) => (lengthOf(one.toUpperCase()) === 1 ? one.toUpperCase() : one)).join('');
}

function isKey(key: string, alphabet: Alphabet): boolean {
  return key.length === 1 && alphabet.includes(key);
}

/** The key that a guess stands for, or null if it is not one letter of this alphabet. */
export function readGuess(typed: string, alphabet: Alphabet): string | null {
  const guess = capitalised(tidy(typed));
  const key = lengthOf(guess) === 1 ? keyOf(guess, alphabet) : null;
  return key !== null && isKey(key, alphabet) ? key : null;
}

/** The word in capitals, if it can be guessed with this alphabet. */
export function readWord(typed: string, alphabet: Alphabet): string | Refusal {
  const word = capitalised(tidy(typed));
  const length = lengthOf(word);
  if (length > LONGEST_WORD) return new Refusal(messages.say('wordTooLong', { length, most: LONGEST_WORD }), 'word');
  const keys = [...word].flatMap((character) => keyOf(character, alphabet) ?? []);
  const letter = keys.find((key) => !isKey(key, alphabet));
  if (letter === 'Ñ') return new Refusal(messages.say('wordNeedsSpanish'), 'word');
  if (letter) return new Refusal(messages.say('wordUnguessable', { letter }), 'word');
  if (keys.length === 0) return new Refusal(messages.say('wordMissing'), 'word');
  return word.includes(BLANK) ? new Refusal(messages.say('wordHasBlank'), 'word') : word;
}

/**
 * The keys for a list of words: the whole of each script that it uses, and its other letters, such as Œ or ß. With
 * `accentsCount`, each accented letter in the list is a key too. A list with no letters gets the language's keys.
 */
export function alphabetFor(language: BankLanguage, words: string[] = [], accentsCount = false): Alphabet {
  const used = [...new Set(capitalised([...new Set(words.join('').normalize('NFC'))].join('')))];
  const own = used.flatMap((letter) => {
    const key = keyOf(letter, accentsCount && !'ºª'.includes(letter) && /\p{L}/u.test(letter) ? letter : '');
    return key?.length === 1 && SCRIPTS.some(([script]) => script.test(key)) ? key : [];
  });
  const scripts = SCRIPTS.flatMap(([script, keys]) => (own.some((key) => script.test(key)) ? keys : []));
  const keys = new Set([...(scripts.join('') || ALPHABETS.english), ...own]);
  if (keys.has('A') && chooseLanguage([language], ['en', 'es']) === 'es') keys.add('Ñ');
  return [...keys].sort(IN_ORDER.compare).join('');
}

export interface HintedWord {
  word: string;
  hint: Content | null;
  hintPicture: Picture | null;
}

/** Those of a bank's words that can be guessed with the keys, each with its question and picture as the hint. */
export function playableWords(questions: ShortAnswer[], alphabet: Alphabet): HintedWord[] {
  return questions.flatMap(({ answer, text, category, picture }) => {
    const word = readWord(answer, alphabet);
    return word instanceof Refusal ? [] : { word, hint: text || category, hintPicture: picture };
  });
}
