import * as z from 'zod';
import { answerLogSchema } from '../../../../../quiz/answer-log.js';
import { climbSchema, openQuestion } from '../../../rules/climb.js';

const turnSchema = z.object({ pupilId: z.string(), climb: climbSchema });
export type Turn = z.infer<typeof turnSchema>;

export const playSchema = z.object({
  edition: z.string(),
  language: z.string(),
  /** The edition is asked in its order, and each contestant goes on from where the last one stopped. */
  isInOrder: z.boolean().optional(),
  /**
   * Every question shown so far, to any contestant, with the contestant's answers and the audience's votes alike. Forms
   * number a question by its place here. The climb gets an answer only when it is revealed.
   */
  log: answerLogSchema,
  withoutLifelines: z.boolean().optional(),
  openedAt: z.number(),
  /** Null while the seat is empty. */
  turn: turnSchema.nullable(),
  /** Of those who have left the seat. */
  winnings: z.array(z.object({ pupilId: z.string(), prize: z.int() })),
  isOver: z.boolean(),
});
export type Play = z.infer<typeof playSchema>;

/** Whether the question on show is still a secret. */
export function isAsking({ climb }: Turn): boolean {
  return openQuestion(climb) !== undefined;
}

/** The best of a pupil's turns, or null if they have had none. */
export function prizeOf({ winnings }: Play, pupilId: string): number | null {
  const prizes = winnings.filter((won) => won.pupilId === pupilId).map(({ prize }) => prize);
  return prizes.length > 0 ? Math.max(...prizes) : null;
}
