import * as z from 'zod';
import { itemAt } from '../../../../../lib/lists.js';
import { logFrom, oldDealtSchema } from '../../../../../quiz/format-1.js';
import { withContestLog } from '../../../rules/migrations.js';

const NOT_ASKED = '.';
const UNANSWERED = '?';

/** Format 1 kept a text for each question, with a character for each voter: a digit, UNANSWERED or NOT_ASKED. */
const oldPlaySchema = z.looseObject({
  contest: z.unknown(),
  voters: z.array(z.string()),
  rounds: z.array(z.object({ dealt: oldDealtSchema, votes: z.string() })),
});

export function withAnswerLog(older: unknown): unknown {
  const { rounds, ...play } = oldPlaySchema.parse(older);
  const votes = rounds.flatMap((round, question) =>
    [...round.votes].flatMap((sign, voter) =>
      sign === NOT_ASKED
        ? []
        : { id: itemAt(play.voters, voter), question, option: sign === UNANSWERED ? null : Number(sign) },
    ),
  );
  const questions = rounds.map(({ dealt }) => dealt);
  return { ...play, contest: withContestLog(play.contest, logFrom(questions, votes)) };
}
