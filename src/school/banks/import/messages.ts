import { Catalogue } from '../../../lib/i18n/catalogue.js';

/** Why a whole file is refused. */
export const refusals = new Catalogue('import-refusals');

/** Why one question cannot be played. */
export const faults = new Catalogue('import-faults');

/** What was altered or left out of a question that came in. */
export const notes = new Catalogue('import-notes');
