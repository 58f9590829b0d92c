import { inRandomOrder, pick, type Random } from '../../../engine/random.js';
import type { Form } from '../../../lib/form.js';
import { Refusal } from '../../../lib/refusal.js';
import type { BankLanguage } from '../../../quiz/details.js';
import { type Alphabet, alphabetFor, type HintedWord, playableWords, readWord } from '../../../quiz/letters.js';
import type { Banks } from '../../../school/banks/banks.js';
import type { Visit } from '../../../web/http/visit.js';
import { messages } from '../rules/messages.js';
import { ARTS, DEFAULT_MISSES, MOST_MISSES } from '../rules/puzzle.js';
import type { State } from '../rules/state.js';
import { accentsCount, alphabetOfBank, alphabetOfBuiltIn, wordsLanguage } from './keys.js';
import { builtInWords, DIFFICULTIES, THEMES, WORD_LANGUAGES } from './words.js';

type ChosenWord = HintedWord & Pick<State, 'drawn'> & { alphabet: Alphabet; language: BankLanguage };

export const ANY_THEME = 'any';

export function readMisses(form: Form): number | Refusal {
  if (form.text('misses').trim() === '') return DEFAULT_MISSES;
  return form.wholeNumber('misses', 1, MOST_MISSES) ?? new Refusal(messages.say('badMisses'), 'misses');
}

/** The optional fields that were posted, for "Another word" to post again. */
function choicesIn(form: Form): Record<string, string> {
  const language = form.oneOf('words-language', WORD_LANGUAGES);
  return { ...(accentsCount(form) && { accents: 'on' }), ...(language && { 'words-language': language }) };
}

function ownWord({ form, language }: Visit): ChosenWord | Refusal {
  const alphabet = alphabetFor(language);
  const word = readWord(form.text('word'), alphabet);
  return word instanceof Refusal ? word : { word, alphabet, language, hint: null, hintPicture: null, drawn: null };
}

function drawnWord(visit: Visit, random: Random): ChosenWord | Refusal {
  const { form } = visit;
  const language = wordsLanguage(visit);
  const chosen = form.text('theme') || ANY_THEME;
  const difficulty = form.oneOf('difficulty', DIFFICULTIES) ?? 'easy';
  const drawn = { theme: chosen, difficulty, ...choicesIn(form) };
  const theme = chosen === ANY_THEME ? pick(THEMES, random) : form.oneOf('theme', THEMES);
  if (!theme) return new Refusal(messages.say('badTheme'), 'theme');
  const word = pick(builtInWords(language, theme, difficulty), random).toUpperCase();
  return {
    word,
    alphabet: alphabetOfBuiltIn(language, form),
    language,
    hint: messages.in(language)(theme),
    hintPicture: null,
    drawn,
  };
}

async function bankWord({ form, language }: Visit, banks: Banks, random: Random): Promise<ChosenWord | Refusal> {
  const bank = form.text('bank');
  const edition = await banks.open(bank, language);
  if (edition instanceof Refusal) return edition;
  const alphabet = alphabetOfBank(edition, form);
  // Words are checked one at a time, since checking all of a long bank for each pupil would hold up the class.
  for (const question of inRandomOrder(edition.words, random)) {
    const [playable] = playableWords([question], alphabet);
    if (playable) return { ...playable, alphabet, language: edition.language, drawn: { bank, ...choicesIn(form) } };
  }
  return new Refusal(messages.say('noWordsInBank'), 'bank');
}

async function chosenWord(visit: Visit, banks: Banks, random: Random): Promise<ChosenWord | Refusal> {
  const mode = visit.form.text('mode');
  if (mode === 'bank') return bankWord(visit, banks, random);
  return mode === 'draw' ? drawnWord(visit, random) : ownWord(visit);
}

/** Reads the set-up form. The caller adds who sets the word and who guesses it. */
export async function readSetup(
  visit: Visit,
  banks: Banks,
  random: Random,
): Promise<Omit<State, 'setter' | 'guesser'> | Refusal[]> {
  const { form } = visit;
  const chosen = await chosenWord(visit, banks, random);
  const missesAllowed = readMisses(form);
  if (chosen instanceof Refusal || missesAllowed instanceof Refusal) {
    return [chosen, missesAllowed].filter((read) => read instanceof Refusal);
  }
  const { word, alphabet, language, hint, hintPicture, drawn } = chosen;
  return {
    puzzle: { word, alphabet, missesAllowed, tried: '' },
    language,
    art: form.oneOf('art', ARTS) ?? 'gallows',
    hint,
    hintPicture,
    drawn,
  };
}
