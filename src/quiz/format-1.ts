import * as z from 'zod';
import { type AnswerLog, newLog, withAnswer } from './answer-log.js';
import { type Dealt, dealtSchema } from './kinds/index.js';
import { questionKey } from './question.js';

/** Format 1 dealt only choices, and stored neither their kind nor `keepOrder`. */
export const oldDealtSchema = z.looseObject({}).transform((older): Dealt => {
  const dealt = dealtSchema.parse({ ...older, kind: 'choice', keepOrder: false });
  // The key digests the options as they were written, so it tells whether they were dealt in that order.
  return dealtSchema.parse({ ...dealt, keepOrder: questionKey(dealt) === dealt.key });
});

/** A log of format 1's answers: a question's index, and the option chosen or null for none. */
export function logFrom(
  questions: Dealt[],
  answers: { id: string; question: number; option: number | null }[],
): AnswerLog {
  return answers.reduce((log, { id, question, option }) => withAnswer(log, [id], question, option), newLog(questions));
}
