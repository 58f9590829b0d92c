import { pick, type Random } from '../../engine/random.js';
import { Catalogue } from '../../lib/i18n/catalogue.js';
import type { Language } from '../../lib/i18n/language.js';

/** Any trait goes with any animal, so a language's traits must read the same in every gender. */
const words = new Catalogue('nicknames');

export function suggestNickname(language: Language, random: Random): string {
  const t = words.in(language);
  const oneOf = (list: string): string => pick(list.split(','), random).trim();
  return t('nickname', { animal: oneOf(t('animals')), trait: oneOf(t('traits')) });
}
