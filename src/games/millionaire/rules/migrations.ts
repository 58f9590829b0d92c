import * as z from 'zod';
import { logFrom, oldDealtSchema } from '../../../quiz/format-1.js';
import { CONTESTANT } from './climb.js';

const oldClimbSchema = z.looseObject({
  questions: z.array(oldDealtSchema),
  climb: z.looseObject({ answers: z.array(z.int()) }),
});

/** Format 1 kept a climb's questions beside it, and its answers as options. */
export function withClimbLog(older: unknown): unknown {
  const { questions, climb: oldClimb, ...rest } = oldClimbSchema.parse(older);
  const { answers, ...climb } = oldClimb;
  const given = answers.map((option, question) => ({ id: CONTESTANT, question, option }));
  return { ...rest, climb: { ...climb, log: logFrom(questions, given) } };
}
