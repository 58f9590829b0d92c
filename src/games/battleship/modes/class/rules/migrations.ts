import * as z from 'zod';
import { logFrom, oldDealtSchema } from '../../../../../quiz/format-1.js';

const UNANSWERED = '-';

/** Format 1 kept a text for each pupil, with a character for each of their questions: a digit or UNANSWERED. */
const oldDuellistSchema = z.looseObject({ pupilId: z.string().nullable(), first: z.int(), answers: z.string() });
const oldPlaySchema = z.looseObject({
  deck: z.array(oldDealtSchema),
  pairings: z.array(z.looseObject({ seats: z.array(oldDuellistSchema) })),
});

export function withAnswerLog(older: unknown): unknown {
  const { deck, pairings, ...play } = oldPlaySchema.parse(older);
  const given = pairings
    .flatMap(({ seats }) => seats)
    .flatMap(({ pupilId, first, answers }) =>
      [...answers].map((sign, count) => ({
        id: pupilId ?? '',
        question: (first + count) % deck.length,
        option: sign === UNANSWERED ? null : Number(sign),
      })),
    );
  return {
    ...play,
    log: logFrom(deck, given),
    pairings: pairings.map((pairing) => ({
      ...pairing,
      seats: pairing.seats.map(({ answers, ...duellist }) => ({ ...duellist, asked: answers.length })),
    })),
  };
}
