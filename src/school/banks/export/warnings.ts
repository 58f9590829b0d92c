import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { memoised } from '../../../lib/memoised.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { type Contents, questionsOf } from '../contents.js';
import { csvLosses } from './csv-row.js';
import { giftLosses } from './gift.js';
import { type Loss, messages } from './losses.js';

export type ExportLosses = Record<'csv' | 'gift', Phrase[]>;

function described(questions: Question[], lossesOf: (question: Question) => Loss[]): Phrase[] {
  const counts = new Map<Loss, number>();
  for (const loss of questions.flatMap(lossesOf)) counts.set(loss, (counts.get(loss) ?? 0) + 1);
  return [...counts].map(([loss, count]) => messages.say(loss, { count }));
}

/** What each download would leave out. Every page of a bank's list shows it, and a bank can be long. */
export const lossesOfExports: (contents: Contents) => ExportLosses = memoised((contents) => ({
  csv: described(questionsOf(contents), csvLosses),
  gift: described(questionsOf(contents), giftLosses),
}));
