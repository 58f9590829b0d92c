import { z } from 'zod';
import { dealtSchema } from '../../../quiz/dealing.js';
import { LEVELS } from '../../../quiz/question.js';
import { HUB } from './board.js';
import { categorySchema } from './deck.js';

export const FEWEST_TOKENS = 2;
export const MOST_TOKENS = 6;
export const LENGTHS = ['full', 'short'] as const;

const termsSchema = z.object({
  edition: z.string(),
  /** Of the questions, as far as it is known. */
  language: z.string(),
  categories: z.array(categorySchema),
  /** Null mixes the levels. */
  level: z.literal(LEVELS).nullable(),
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
});
export type Token = z.infer<typeof tokenSchema>;

const askedSchema = z.object({ dealt: dealtSchema, category: z.int(), stake: z.enum(['none', 'wedge', 'game']) });
export type Asked = z.infer<typeof askedSchema>;

/** `chosen` is null when time ran out. */
const answeredSchema = askedSchema.extend({ chosen: z.int().nullable() });
export type Answered = z.infer<typeof answeredSchema>;

const phaseSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('roll'), again: z.boolean() }),
  z.object({ kind: z.literal('move') }),
  z.object({ kind: z.literal('category') }),
  z.object({ kind: z.literal('question'), asked: askedSchema, dueAt: z.number().nullable() }),
  z.object({ kind: z.literal('verdict'), answered: answeredSchema, keepsTurn: z.boolean() }),
  /** A game ended early has no `winner`; `answered` is the question that won it. */
  z.object({
    kind: z.literal('over'),
    winner: z.int().nullable(),
    answered: answeredSchema.nullable(),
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
  };
}

export function isRight({ chosen, dealt }: Answered): boolean {
  return chosen === dealt.right;
}
