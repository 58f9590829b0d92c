import * as z from 'zod';
import { answerLogSchema } from '../../../../../quiz/answer-log.js';
import { type Ascent, climberSchema } from '../../climb/rules/climber.js';
import { memorySchema } from './schedule.js';

const PUPIL = 'pupil';

/** What a round keeps beside each question. One that is not due is only practice, and gains no star. */
const itemSchema = z.object({ id: z.string(), language: z.string(), stars: z.int(), isDue: z.boolean() });
export type Item = z.infer<typeof itemSchema>;

/** How things stood when a round was dealt. */
const occasionSchema = z.object({
  day: z.iso.date(),
  games: z.int(),
  /** The games whose questions were kept out of it. */
  gamesOn: z.array(z.string()),
  /** The room's `reviewCall`, if the pupil was in that lesson. */
  call: z.int().nullable(),
});
export type Occasion = z.infer<typeof occasionSchema>;

/** One climb of missed questions. */
const roundSchema = occasionSchema.extend({
  log: answerLogSchema,
  items: z.array(itemSchema),
  climber: climberSchema,
  /** How many questions were mastered before it, and how many more were due than it could hold. */
  mastered: z.int(),
  leftOver: z.int(),
});
export type Round = z.infer<typeof roundSchema>;

export const stateSchema = z.object({
  /** By the id of each question. */
  memories: z.record(z.string(), memorySchema),
  /** The last of the teacher's calls that was answered with a deal, even an empty one. */
  call: z.int().nullable(),
  round: roundSchema.nullable(),
  /** By the calendar. */
  movedAt: z.number(),
});
export type State = z.infer<typeof stateSchema>;

/** A lifeline would pass a guess for knowledge, so a review has none. */
export function ascentOf({ log, items, climber }: Round): Ascent {
  return { id: PUPIL, log, language: items[climber.question ?? 0]?.language ?? 'en', hasLifelines: false, climber };
}

/** A round lasts for its day and its lesson. A game that has opened since might ask its questions, so that ends it too. */
export function currentRound(state: State | undefined, now: Occasion): Round | null {
  const round = state?.round;
  if (!round || round.day !== now.day || round.call !== now.call) return null;
  return now.gamesOn.every((matchId) => round.gamesOn.includes(matchId)) ? round : null;
}
