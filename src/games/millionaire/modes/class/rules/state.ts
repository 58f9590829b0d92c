import * as z from 'zod';
import { answerLogSchema } from '../../../../../quiz/answer-log.js';
import { lifelinesSchema } from '../../../rules/lifelines.js';

export const playSchema = z.object({
  log: answerLogSchema,
  language: z.string(),
  /** For each question; null with no clock. */
  seconds: z.int().nullable(),
  /** The question on show, from 1. */
  number: z.int(),
  /** `closed` is between the clock running out and the teacher revealing. */
  phase: z.enum(['open', 'closed', 'revealed', 'over']),
  openedAt: z.number(),
  withoutLifelines: z.boolean().optional(),
  withoutRanking: z.boolean().optional(),
  /** The class plays together, and wins the top prize with this percentage of its answers right. */
  target: z.int().optional(),
  /** Only where speed pays: by pupil and then by question, the tenths of a second that each answer took. */
  times: z.record(z.string(), z.record(z.string(), z.int())).optional(),
  /** Only of the pupils who have used one. */
  lifelines: z.record(z.string(), lifelinesSchema),
});
export type Play = z.infer<typeof playSchema>;

export function dueAt({ phase, seconds, openedAt }: Play): number | null {
  return phase === 'open' && seconds !== null ? openedAt + seconds * 1000 : null;
}
