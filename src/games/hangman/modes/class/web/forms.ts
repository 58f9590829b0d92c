import { type Random, shuffle } from '../../../../../engine/random.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { lengthOf, tidy } from '../../../../../lib/i18n/text.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { type Alphabet, alphabetFor, playableWords, readWord } from '../../../../../quiz/letters.js';
import type { OpenBank } from '../../../../../school/banks/banks.js';
import type { SetupContext } from '../../../../../school/rooms/class-mode.js';
import type { Visit } from '../../../../../web/http/visit.js';
import { messages as hangmanMessages } from '../../../rules/messages.js';
import { ARTS } from '../../../rules/puzzle.js';
import { readMisses } from '../../../web/forms.js';
import { builtInWords, DIFFICULTIES, THEMES } from '../../../web/words.js';
import type { Setup } from '../rules/game.js';
import { messages } from '../rules/messages.js';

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

function themedWords({ form, language }: Visit): Words {
  const theme = form.oneOf('theme', THEMES);
  const levels = form.list('level');
  const difficulties = DIFFICULTIES.filter((_, index) => levels.includes(String(index + 1)));
  return (theme ? [theme] : THEMES).flatMap((name) =>
    (difficulties.length > 0 ? difficulties : DIFFICULTIES)
      .flatMap((difficulty) => builtInWords(language, name, difficulty))
      .map((word) => ({ word: word.toUpperCase(), hint: hangmanMessages.in(language)(name), hintPicture: null })),
  );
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
  const pool = edition ? playableWords(edition.words, alphabet) : themedWords(visit);
  return pool.length > 0
    ? shuffle(pool, random).slice(0, count)
    : new Refusal(hangmanMessages.say('noWordsInBank'), 'bank');
}

export function readSetup(visit: Visit, { edition, random }: SetupContext): Setup | Refusal[] {
  const { form } = visit;
  const alphabet = alphabetFor(visit.language, edition?.words.map(({ answer }) => answer) ?? [form.text('words')]);
  const words = readWords(visit, edition, alphabet, random);
  const missesAllowed = readMisses(form);
  if (words instanceof Refusal || missesAllowed instanceof Refusal)
    return [words, missesAllowed].filter((read) => read instanceof Refusal);
  return { words, alphabet, missesAllowed, art: form.oneOf('art', ARTS) ?? 'balloons' };
}
