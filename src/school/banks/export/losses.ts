import { Catalogue } from '../../../lib/i18n/catalogue.js';

export const messages = new Catalogue('export');

/** What a format cannot hold of a question. Each has a message that counts the questions. */
export type Loss =
  | 'pictureQuestion'
  | 'picture'
  | 'explanationPicture'
  | 'formatting'
  | 'forReading'
  | 'severalGaps'
  | 'gapAsBlank'
  | 'arrow'
  | 'orderAsPairs'
  | 'unit'
  | 'case'
  | 'marking';

/** The losses whose condition holds. */
export function lossesWhere(conditions: [Loss, boolean][]): Loss[] {
  return conditions.filter(([, holds]) => holds).map(([loss]) => loss);
}
