import { createHash } from 'node:crypto';
import { z } from 'zod';

export const FEWEST_OPTIONS = 2;
export const MOST_OPTIONS = 6;
/** In characters. */
export const LONGEST = { text: 2000, option: 500, answer: 200, category: 200, explanation: 4000, description: 1000 };

/** The language in which questions are written, as a tag for `lang`. The interface need not speak it. */
export type BankLanguage = string;

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

/** `file` is served at /pictures/FILE. */
export const pictureSchema = z.object({ file: z.string(), description: z.string() });
export type Picture = z.infer<typeof pictureSchema>;

const details = {
  text: z.string(),
  category: z.string().nullable(),
  level: z.literal(LEVELS).nullable(),
  explanation: z.string().nullable(),
  picture: pictureSchema.nullable(),
};

export const questionSchema = z.discriminatedUnion('kind', [
  /** `right` indexes `options`. `keepOrder` is for options that must not be shuffled. */
  z.object({
    kind: z.literal('choice'),
    ...details,
    options: z.array(z.string()),
    right: z.int(),
    keepOrder: z.boolean(),
  }),
  z.object({ kind: z.literal('true-false'), ...details, answer: z.boolean() }),
  /** A word of a word list is one of these, with its clue, if it has one, as the text. */
  z.object({ kind: z.literal('short-answer'), ...details, answer: z.string() }),
]);
export type Question = z.infer<typeof questionSchema>;
export type WordQuestion = Extract<Question, { kind: 'short-answer' }>;
/** What 50x15 and Trivial can play. */
export type QuizQuestion = Exclude<Question, WordQuestion>;

export function isQuizQuestion(question: Question): question is QuizQuestion {
  return question.kind !== 'short-answer';
}

export function isWordQuestion(question: Question): question is WordQuestion {
  return question.kind === 'short-answer';
}

/** Stays the same across versions of a bank. The same text recurs with other options or pictures, so those count. */
export function questionKey(question: Question): string {
  const content = [
    question.text,
    question.picture?.file,
    question.kind === 'choice' ? question.options : question.answer,
  ];
  return createHash('sha256').update(JSON.stringify(content)).digest('base64url').slice(0, 8);
}
