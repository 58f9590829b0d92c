import * as z from 'zod';
import { answerLogSchema } from '../../../../../quiz/answer-log.js';
import { type Ascent, AT_THE_FOOT, climberSchema } from './climber.js';

/** Good news of one pupil, for the projector. `turn` tells it from their next. */
const cheerSchema = z.object({
  id: z.string(),
  turn: z.int(),
  kind: z.enum(['top', 'streak', 'comeback']),
  streak: z.int(),
});
export type Cheer = z.infer<typeof cheerSchema>;

export const playSchema = z.object({
  /** It holds first answers only. */
  log: answerLogSchema,
  language: z.string(),
  withoutLifelines: z.boolean().optional(),
  /** Only of the pupils who have moved. */
  climbers: z.record(z.string(), climberSchema),
  /** When each pupil came or last moved, on the play clock. */
  movedAt: z.record(z.string(), z.number()),
  /** Who has reached the top, the first first. */
  arrivals: z.array(z.string()),
  /** The latest first. */
  cheers: z.array(cheerSchema),
  laneSeed: z.int(),
  isHomework: z.boolean().optional(),
  isOver: z.boolean(),
});
export type Play = z.infer<typeof playSchema>;

export function ascentOf({ log, language, withoutLifelines, climbers }: Play, id: string): Ascent {
  return { id, log, language, hasLifelines: !withoutLifelines, climber: climbers[id] ?? AT_THE_FOOT };
}
