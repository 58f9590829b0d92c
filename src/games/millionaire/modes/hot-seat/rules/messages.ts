import { Catalogue, type Phrase } from '../../../../../lib/i18n/catalogue.js';
import { formatEuros } from '../../../../../lib/i18n/format.js';
import type { Language } from '../../../../../lib/i18n/language.js';

export const messages = new Catalogue('millionaire-hot-seat');

/** A phrase with an amount in it, written as its reader writes money. */
export function sayWithPrize(prize: number, say: (euros: string) => Phrase): Phrase {
  return { key: 'prize', in: (reader: Language): string => say(formatEuros(prize, reader)).in(reader) };
}
