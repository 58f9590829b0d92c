import * as z from 'zod';
import { contentSchema, pictureSchema } from '../../../quiz/content/content.js';
import { ARTS, puzzleSchema } from './puzzle.js';

export const stateSchema = z.object({
  puzzle: puzzleSchema,
  art: z.enum(ARTS),
  hint: contentSchema.nullable(),
  hintPicture: pictureSchema.nullable(),
  /** The word's language. Format 1 has none, and its words are in the match's. */
  language: z.string().optional(),
  /** The set-up fields by which the word was drawn, so that the ending can offer another like it. */
  drawn: z.record(z.string(), z.string()).nullable(),
  /** The player who chose the word and sent it by link, with the join code. It is null in the other modes. */
  setter: z.object({ id: z.string(), code: z.string() }).nullable(),
  /** In a game sent by link, this is null until the friend's first guess. */
  guesser: z.string().nullable(),
});
export type State = z.infer<typeof stateSchema>;
