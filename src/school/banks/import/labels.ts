import { Catalogue, type Phrase } from '../../../lib/i18n/catalogue.js';
import type { Question } from '../../../quiz/kinds/index.js';
import type { Format, KeyMeaning, Role } from './reading.js';

export const labels = new Catalogue('import-labels');

export function labelOf(name: Format | Role | KeyMeaning | Question['kind']): Phrase {
  return labels.say(name);
}
