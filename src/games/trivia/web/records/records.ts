import { createHash } from 'node:crypto';
import * as z from 'zod';
import { personSchema } from '../../../../engine/people.js';
import { itemAt, total } from '../../../../lib/lists.js';
import { LENGTHS, type Token } from '../../rules/contest.js';
import type { Category } from '../../rules/deck.js';

/** Far more games than one person can finish between a crash and the retry. */
const COUNTED_KEPT = 50;

const answers = { right: z.int(), wrong: z.int() };

export const rowSchema = z.object({ person: personSchema, played: z.int(), won: z.int(), ...answers });
export type Row = z.infer<typeof rowSchema>;

export const careerSchema = rowSchema.extend({
  /** A null name gathers the questions that were not played under a category of their own. */
  categories: z.array(z.object({ name: z.string().nullable(), ...answers })),
  /** The latest matches counted, so that counting one again changes nothing. */
  counted: z.array(z.string()),
});
export type Career = z.infer<typeof careerSchema>;

export const finishedSchema = z.object({
  key: z.string(),
  endedAt: z.number(),
  length: z.enum(LENGTHS),
  wedgesToWin: z.int(),
  scores: z.array(z.object({ person: personSchema, place: z.int(), won: z.boolean(), wedges: z.int(), ...answers })),
});
export type Finished = z.infer<typeof finishedSchema>;

/** Names a person's statistics in addresses and files, without giving away whose browser they belong to. */
export function careerKey(personId: string): string {
  return createHash('sha256').update(personId).digest('hex').slice(0, 20);
}

interface Result {
  matchId: string;
  person: Row['person'];
  won: boolean;
  token: Token;
  categories: Category[];
}

export function withResult(career: Career | undefined, { matchId, person, won, token, categories }: Result): Career {
  if (career?.counted.includes(matchId)) return career;
  const byName = new Map(career?.categories.map((counts) => [counts.name, counts]));
  for (const [index, { name }] of categories.entries()) {
    const right = itemAt(token.right, index) + (byName.get(name)?.right ?? 0);
    const wrong = itemAt(token.wrong, index) + (byName.get(name)?.wrong ?? 0);
    if (right + wrong > 0) byName.set(name, { name, right, wrong });
  }
  return {
    person,
    played: (career?.played ?? 0) + 1,
    won: (career?.won ?? 0) + Number(won),
    right: (career?.right ?? 0) + total(token.right),
    wrong: (career?.wrong ?? 0) + total(token.wrong),
    categories: [...byName.values()],
    counted: [...(career?.counted.slice(1 - COUNTED_KEPT) ?? []), matchId],
  };
}

/** By wins and then right answers. Both only grow, so nobody enters the top without playing. */
export function byMerit(one: Row, other: Row): number {
  return other.won - one.won || other.right - one.right;
}
