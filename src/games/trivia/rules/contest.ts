import * as z from 'zod';
import { itemAt } from '../../../lib/lists.js';
import { answerLogSchema, answerTo, newLog } from '../../../quiz/answer-log.js';
import type { Solution } from '../../../quiz/answering.js';
import { LEVELS } from '../../../quiz/details.js';
import type { Dealt } from '../../../quiz/kinds/index.js';
import { HUB } from './board.js';
import { categorySchema } from './deck.js';

export const FEWEST_TOKENS = 2;
export const MOST_TOKENS = 6;
export const LENGTHS = ['full', 'short'] as const;

const termsSchema = z.object({
  edition: z.string(),
  /** The bank that the edition is of, outside a room. */
  bank: z.string().optional(),
  /** Of the questions, as far as it is known. */
  language: z.string(),
  categories: z.array(categorySchema),
  /** Null mixes the levels. */
  level: z.literal(LEVELS).nullable(),
  /** Each category is asked from its first card on, and not at random. */
  isInOrder: z.boolean().optional(),
  /** Null gives all the time in the world. */
  seconds: z.int().nullable(),
  length: z.enum(LENGTHS),
});
export type Terms = z.infer<typeof termsSchema>;

/** Categories are indexes into the terms' list, and so are the places in `right` and `wrong`. */
const tokenSchema = z.object({
  square: z.int(),
  wedges: z.array(z.int()),
  right: z.array(z.int()),
  wrong: z.array(z.int()),
  retired: z.boolean(),
  /** Only a class's teams have them, for right answers out of turn. */
  stars: z.int().optional(),
});
export type Token = z.infer<typeof tokenSchema>;

/** What the log's last question was asked for. */
const askedSchema = z.object({ category: z.int(), stake: z.enum(['none', 'wedge', 'game']) });
export type Asked = z.infer<typeof askedSchema>;

const phaseSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('roll'), again: z.boolean() }),
  z.object({ kind: z.literal('move') }),
  z.object({ kind: z.literal('category') }),
  z.object({ kind: z.literal('question'), asked: askedSchema, dueAt: z.number().nullable() }),
  z.object({ kind: z.literal('verdict'), answered: askedSchema, keepsTurn: z.boolean() }),
  /** A game ended early has no `winner`; `answered` is the question that won it. */
  z.object({
    kind: z.literal('over'),
    winner: z.int().nullable(),
    answered: askedSchema.nullable(),
    endedAt: z.number(),
  }),
]);
export type Phase = z.infer<typeof phaseSchema>;

/** Tokens on a board, taking turns. It knows nothing of who moves them. */
export const contestSchema = z.object({
  terms: termsSchema,
  tokens: z.array(tokenSchema),
  turn: z.int(),
  questionsThisTurn: z.int(),
  phase: phaseSchema,
  /** Counts the phases, so that a form can say which one it answers. */
  step: z.int(),
  /** When the phase began, in the match's time. */
  since: z.number(),
  /** The last roll, and how many there have been. */
  die: z.object({ face: z.int(), rolls: z.int() }),
  used: z.array(z.string()),
  /** Every question asked, and each token's answers under its `tokenId`. */
  log: answerLogSchema,
});
export type Contest = z.infer<typeof contestSchema>;

export function newContest(terms: Terms, tokens: number, now: number): Contest {
  const none = terms.categories.map(() => 0);
  return {
    terms,
    tokens: Array.from({ length: tokens }, () => ({
      square: HUB,
      wedges: [],
      right: none,
      wrong: none,
      retired: false,
    })),
    turn: 0,
    questionsThisTurn: 0,
    phase: { kind: 'roll', again: false },
    step: 0,
    since: now,
    die: { face: 6, rolls: 0 },
    used: [],
    log: newLog(),
  };
}

export function tokenId(token: number): string {
  return `token-${token}`;
}

/** The place in the log of the question that is open, or was asked last. */
export function latest({ log }: Contest): number {
  return log.questions.length - 1;
}

export function latestQuestion(contest: Contest): Dealt {
  return itemAt(contest.log.questions, latest(contest));
}

/** What the token in turn made of the latest question, as it was judged then. */
export function latestSolution(contest: Contest): Solution {
  const { response = null, credit = 0 } = answerTo(contest.log, tokenId(contest.turn), latest(contest)) ?? {};
  return { question: latestQuestion(contest), response, credit };
}
