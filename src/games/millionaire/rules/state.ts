import * as z from 'zod';
import { personSchema } from '../../../engine/people.js';
import { LEVELS } from '../../../quiz/details.js';
import { climbSchema } from './climb.js';

const choicesSchema = z.object({ bank: z.string(), hardest: z.literal(LEVELS), tricky: z.boolean() });
/** What set-up chose. */
export type Choices = z.infer<typeof choicesSchema>;

export const stateSchema = z.object({
  playerId: z.string(),
  person: personSchema,
  choices: choicesSchema,
  /** The language of the questions. */
  language: z.string(),
  climb: climbSchema,
});
export type State = z.infer<typeof stateSchema>;
