import { inRandomOrder, type Random, shuffle } from '../../../../../engine/random.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { lengthOf, tidy } from '../../../../../lib/i18n/text.js';
import { Refusal } from '../../../../../lib/refusal.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import { type Alphabet, alphabetFor, playableWords, readWord } from '../../../../../quiz/letters.js';
import type { OpenBank } from '../../../../../school/banks/banks.js';
import type { SetupContext } from '../../../../../school/rooms/class-mode.js';
import type { Visit } from '../../../../../web/http/visit.js';
import { messages as hangmanMessages } from '../../../rules/messages.js';
import { ARTS } from '../../../rules/puzzle.js';
import { readMisses } from '../../../web/forms.js';
import { accentsCount, alphabetOfBank, alphabetOfBuiltIn, wordsLanguage } from '../../../web/keys.js';
import { builtInWords, DIFFICULTIES, THEMES } from '../../../web/words.js';
import { messages } from '../rules/messages.js';
import type { Setup } from '../rules/state.js';

export const MOST_WORDS = 30;
export const DEFAULT_WORDS = 8;
const LONGEST_HINT = 200;

type Words = Setup['words'];

function readLine(line: string, alphabet: Alphabet): Words[number] | Refusal {
  const [typed = '', ...rest] = line.split(/[;\t]/);
  const word = readWord(typed, alphabet);
  const hint = tidy(rest.join('; '));
  if (lengthOf(hint) > LONGEST_HINT) return new Refusal(messages.say('hintTooLong', { most: LONGEST_HINT }));
  return word instanceof Refusal ? word : { word, hint: hint || null, hintPicture: null };
}

function typedWords(text: string, alphabet: Alphabet, reader: Language): Words | Refusal {
  const words: Words = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const read = line.trim() === '' ? null : readLine(line, alphabet);
    if (read instanceof Refusal)
      return new Refusal(messages.say('badLine', { line: index + 1, reason: read.reason.in(reader) }), 'words');
    if (read) words.push(read);
  }
  return words.length > MOST_WORDS
    ? new Refusal(messages.say('tooManyWords', { count: words.length, most: MOST_WORDS }), 'words')
    : words;
}

function themedWords(visit: Visit): Words {
  const { form } = visit;
  const language = wordsLanguage(visit);
  const theme = form.oneOf('theme', THEMES);
  const levels = form.list('level');
  const difficulties = DIFFICULTIES.filter((_, index) => levels.includes(String(index + 1)));
  return (theme ? [theme] : THEMES).flatMap((name) =>
    (difficulties.length > 0 ? difficulties : DIFFICULTIES)
      .flatMap((difficulty) => builtInWords(language, name, difficulty))
      .map((word) => ({ word: word.toUpperCase(), hint: hangmanMessages.in(language)(name), hintPicture: null })),
  );
}

/** It stops at `count`, since checking all of a long bank would hold up the class. */
function bankWords({ words, isInOrder }: OpenBank, alphabet: Alphabet, count: number, random: Random): Words {
  const playable: Words = [];
  for (const question of isInOrder ? words : inRandomOrder(words, random)) {
    if (playable.push(...playableWords([question], alphabet)) === (isInOrder ? MOST_WORDS : count)) break;
  }
  return playable;
}

function keysFor(visit: Visit, bank: OpenBank | null): { alphabet: Alphabet; language: BankLanguage } {
  const { form, language } = visit;
  if (bank) return { alphabet: alphabetOfBank(bank, form), language: bank.language };
  const typed = form
    .text('words')
    .replace(/[;\t].*/g, '')
    .trim();
  if (typed !== '') return { alphabet: alphabetFor(language, [typed], accentsCount(form)), language };
  return { alphabet: alphabetOfBuiltIn(wordsLanguage(visit), form), language: wordsLanguage(visit) };
}

function readWords(visit: Visit, edition: OpenBank | null, alphabet: Alphabet, random: Random): Words | Refusal {
  const { form, language } = visit;
  if (form.text('words').trim() !== '') {
    return edition
      ? new Refusal(messages.say('wordsAndBank'), 'words')
      : typedWords(form.text('words'), alphabet, language);
  }
  const count = form.has('count') ? form.wholeNumber('count', 1, MOST_WORDS) : DEFAULT_WORDS;
  if (count === null) return new Refusal(messages.say('badCount', { most: MOST_WORDS }), 'count');
  const words = edition
    ? bankWords(edition, alphabet, count, random)
    : shuffle(themedWords(visit), random).slice(0, count);
  return words.length > 0 ? words : new Refusal(hangmanMessages.say('noWordsInBank'), 'bank');
}

export function readSetup(visit: Visit, { edition, isHomework, random }: SetupContext): Setup | Refusal[] {
  const { form } = visit;
  const { alphabet, language } = keysFor(visit, edition);
  const words = readWords(visit, edition, alphabet, random);
  const missesAllowed = readMisses(form);
  if (words instanceof Refusal || missesAllowed instanceof Refusal)
    return [words, missesAllowed].filter((read) => read instanceof Refusal);
  return {
    words,
    alphabet,
    language,
    missesAllowed,
    art: form.oneOf('art', ARTS) ?? 'balloons',
    ...(isHomework && { isHomework }),
  };
}
