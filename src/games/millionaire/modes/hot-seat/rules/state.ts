import { z } from 'zod';
import { dealtSchema } from '../../../../../quiz/dealing.js';
import { climbSchema } from '../../../rules/climb.js';
import { sheetsSchema } from '../../class/rules/sheets.js';

const turnSchema = z.object({ pupilId: z.string(), questions: z.array(dealtSchema), climb: climbSchema });
export type Turn = z.infer<typeof turnSchema>;

export const playSchema = z.object({
  edition: z.string(),
  language: z.string(),
  /** Every question shown so far, to any contestant. Forms and sheets number a question by its place here. */
  shown: z.array(dealtSchema),
  openedAt: z.number(),
  /** The contestant's answers and the audience's votes alike. The climb gets an answer only when it is revealed. */
  sheets: sheetsSchema,
  /** Null while the seat is empty. */
  turn: turnSchema.nullable(),
  /** Of those who have left the seat. */
  winnings: z.array(z.object({ pupilId: z.string(), prize: z.int() })),
  isOver: z.boolean(),
});
export type Play = z.infer<typeof playSchema>;

/** Whether the question on show is still a secret. */
export function isAsking({ climb }: Turn): boolean {
  return !climb.walked && climb.answers.length < climb.asked;
}

/** The best of a pupil's turns, or null if they have had none. */
export function prizeOf({ winnings }: Play, pupilId: string): number | null {
  const prizes = winnings.filter((won) => won.pupilId === pupilId).map(({ prize }) => prize);
  return prizes.length > 0 ? Math.max(...prizes) : null;
}
