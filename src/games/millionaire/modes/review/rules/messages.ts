import { Catalogue } from '../../../../../lib/i18n/catalogue.js';

export const messages = new Catalogue('millionaire-review');
