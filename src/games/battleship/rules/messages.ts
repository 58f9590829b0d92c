import { Catalogue } from '../../../lib/i18n/catalogue.js';

export const messages = new Catalogue('battleship');

/** The errors of boards and command files, which name a square by its coordinates. */
export const errorMessages = new Catalogue('battleship-errors');
