import { z } from 'zod';
import { dealtSchema } from '../../../../../quiz/dealing.js';
import { contestSchema } from '../../../rules/contest.js';

/** `votes` has a character for each voter, so that hundreds of answers stay small: see votes.ts. */
const roundSchema = z.object({ dealt: dealtSchema, votes: z.string() });
export type Round = z.infer<typeof roundSchema>;

export const playSchema = z.object({
  /** Token n is team n. All six exist, and a team with nobody in it is retired until someone joins it. */
  contest: contestSchema,
  /** The id of every pupil who has been in the game. It only grows, so a place in it names a voter for good. */
  voters: z.array(z.string()),
  /** For each team, the voter who is its captain or was last; -1 before the first. */
  captains: z.array(z.int()),
  /** Every question asked. During a question, the last is the open one. */
  rounds: z.array(roundSchema),
  /** The options among which the captain must choose. Empty unless a vote has closed in a tie. */
  tied: z.array(z.int()),
  /** When the game ends by itself, in the match's time. `minutesLeft` is stored so that screens hear it change. */
  bell: z.object({ at: z.number(), minutesLeft: z.int() }).nullable(),
});
export type Play = z.infer<typeof playSchema>;

export function isVoting({ contest, tied }: Play): boolean {
  return contest.phase.kind === 'question' && tied.length === 0;
}

/** Those whose answer may be known. */
export function pastRounds({ contest, rounds }: Play): Round[] {
  return contest.phase.kind === 'question' ? rounds.slice(0, -1) : rounds;
}
