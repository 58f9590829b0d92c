import { LANGUAGES, type Language } from '../../lib/i18n/language.js';

/** A built-in bank is named after its language; any other is taken to be in the reader's. */
export function languageOfBank(bank: string, reader: Language): Language {
  return LANGUAGES.find((builtIn) => builtIn === bank) ?? reader;
}
