import * as z from 'zod';
import type { Language } from '../lib/i18n/language.js';

/** One game being played, as it is stored. */
export interface Match<State> {
  id: string;
  /** The language of its content, which stays as it began. */
  language: Language;
  createdAt: number;
  updatedAt: number;
  /** Grows with every change. */
  revision: number;
  /** `now` is the match's time at its last change; `lag` is how far pauses have left it behind the play clock. */
  time: { now: number; lag: number; paused: boolean };
  /** Digests of the latest accepted forms, so that one sent again counts once. One text is quicker to search and save than a list. */
  receipts: string;
  state: State;
}

export function matchSchema<State>(state: z.ZodType<State>): z.ZodType<Match<State>> {
  return z.object({
    id: z.string(),
    language: z.string(),
    createdAt: z.number(),
    updatedAt: z.number(),
    revision: z.int(),
    time: z.object({ now: z.number(), lag: z.number(), paused: z.boolean() }),
    receipts: z.string(),
    state,
  });
}

export function timeOf({ time }: Match<unknown>, playClock: number): number {
  return time.paused ? time.now : Math.max(time.now, playClock - time.lag);
}
