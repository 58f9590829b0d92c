import * as z from 'zod';
import { dealtSchema } from '../../../../../quiz/kinds/index.js';
import { contestSchema } from '../../../rules/contest.js';
import type { ContestView } from '../../../rules/contest-view.js';

export const playSchema = z.object({
  /**
   * Token n is team n. All six exist, and a team with nobody in it is retired until someone joins it.
   * Each pupil's vote is in its log, beside the teams' answers.
   */
  contest: contestSchema,
  /** The id of every pupil who has been in the game. It only grows, so a place in it names a voter for good. */
  voters: z.array(z.string()),
  /** For each team, the voter who is its captain or was last; -1 before the first. */
  captains: z.array(z.int()),
  /** The options among which the captain must choose. Empty unless a vote has closed in a tie. */
  tied: z.array(z.int()),
  /** When the game ends by itself, in the match's time. `minutesLeft` is stored so that screens hear it change. */
  bell: z.object({ at: z.number(), minutesLeft: z.int() }).nullable(),
  /** The question on show is the one that opens the game, in which no team is in turn. */
  isOpening: z.boolean().optional(),
  /** The teams that the verdict on show has given a star, and those of them whose stars have bought a wedge. */
  earned: z.object({ stars: z.array(z.int()), wedges: z.array(z.int()) }).optional(),
  /** Only where a slow captain's move is made for them. */
  brisk: z
    .object({
      /** A question of each category, since a deadline cannot open the bank. Asking one empties it, and a move fills it. */
      spares: z.array(dealtSchema),
      /** The captain's last move was made for them. */
      isCaptainSlow: z.boolean(),
    })
    .optional(),
});
export type Play = z.infer<typeof playSchema>;

/** A view can be asked too. */
export function isVoting({ contest, tied }: { contest: Play['contest'] | ContestView; tied: number[] }): boolean {
  return contest.phase.kind === 'question' && tied.length === 0;
}

/** How many of the log's questions are closed, so that their answers may be known. */
export function closedQuestions({ contest }: Play): number {
  return contest.log.questions.length - Number(contest.phase.kind === 'question');
}
