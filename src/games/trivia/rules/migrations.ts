import * as z from 'zod';
import { type AnswerLog, newLog, withAnswer } from '../../../quiz/answer-log.js';
import { oldDealtSchema } from '../../../quiz/format-1.js';
import { tokenId } from './contest.js';

const oldAskedSchema = z.looseObject({ dealt: oldDealtSchema, chosen: z.int().nullish() }).nullish();
const oldContestSchema = z.looseObject({
  turn: z.int(),
  phase: z.looseObject({ asked: oldAskedSchema, answered: oldAskedSchema }),
});

/**
 * Format 1 kept only the question on show, inside the phase. `classLog` is a room's own record of every question,
 * which ends with that one. The contest's schema drops the phase's copy.
 */
export function withContestLog(older: unknown, classLog?: AnswerLog): unknown {
  const contest = oldContestSchema.parse(older);
  const { asked, answered } = contest.phase;
  const onShow = asked ?? answered;
  const log = classLog ?? newLog(onShow ? [onShow.dealt] : []);
  if (!answered) return { ...contest, log };
  return {
    ...contest,
    log: withAnswer(log, [tokenId(contest.turn)], log.questions.length - 1, answered.chosen ?? null),
  };
}
