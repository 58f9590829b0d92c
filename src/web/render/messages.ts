import { Catalogue } from '../../lib/i18n/catalogue.js';
import type { Language } from '../../lib/i18n/language.js';

export const messages = new Catalogue('web');

/** A text with a colon after it, which French sets after a space. */
export function asLabel(label: string, language: Language): string {
  return messages.in(language)('label', { label });
}
