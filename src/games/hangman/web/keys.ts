import type { Form } from '../../../lib/form.js';
import { chooseLanguage } from '../../../lib/i18n/language.js';
import type { BankLanguage } from '../../../quiz/details.js';
import type { ShortAnswer } from '../../../quiz/kinds/short-answer/kind.js';
import { type Alphabet, alphabetFor } from '../../../quiz/letters.js';
import type { OpenBank } from '../../../school/banks/banks.js';
import type { Visit } from '../../../web/http/visit.js';
import { builtInWords, DIFFICULTIES, THEMES, WORD_LANGUAGES } from './words.js';

/** A class opens one list many times, and a long one takes a while to go through. */
const known = new WeakMap<ShortAnswer[], Map<string, Alphabet>>();

export function accentsCount(form: Form): boolean {
  return form.text('accents') === 'on';
}

export function alphabetOfBank({ words, language }: OpenBank, form: Form): Alphabet {
  const alphabets = known.get(words) ?? new Map<string, Alphabet>();
  const choice = `${language} ${accentsCount(form)}`;
  const alphabet =
    alphabets.get(choice) ??
    alphabetFor(
      language,
      words.map(({ answer }) => answer),
      accentsCount(form),
    );
  known.set(words, alphabets.set(choice, alphabet));
  return alphabet;
}

/** The keys for a language's built-in words. Those with accents come from all its words, so that they tell nothing. */
export function alphabetOfBuiltIn(language: BankLanguage, form: Form): Alphabet {
  const words = THEMES.flatMap((theme) =>
    DIFFICULTIES.flatMap((difficulty) => builtInWords(language, theme, difficulty)),
  );
  return alphabetFor(language, words, accentsCount(form));
}

/** The language of the built-in words that a form asks for. It is the nearest to the reader's unless one is chosen. */
export function wordsLanguage({ form, language }: Visit): BankLanguage {
  return form.oneOf('words-language', WORD_LANGUAGES) ?? chooseLanguage([language], WORD_LANGUAGES);
}
