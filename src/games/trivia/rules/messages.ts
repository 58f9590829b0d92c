import { Catalogue } from '../../../lib/i18n/catalogue.js';

/** A message's `who` is `team` or `person`. Spanish tells them apart, with an article. */
export const messages = new Catalogue('trivia');
