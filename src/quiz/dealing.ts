import { z } from 'zod';
import { type Random, shuffle } from '../engine/random.js';
import type { Language } from '../lib/i18n/language.js';
import { fold } from '../lib/i18n/text.js';
import { messages } from './messages.js';
import { LEVELS, type Level, pictureSchema, type QuizQuestion, questionKey } from './question.js';

/** A question with the key by which a player's history knows it. */
export type Card = QuizQuestion & { key: string };

/** A question as a match keeps it: copied, with its options in the order shown. */
export const dealtSchema = z.object({
  key: z.string(),
  text: z.string(),
  options: z.array(z.string()),
  right: z.int(),
  category: z.string().nullable(),
  level: z.literal(LEVELS).nullable(),
  explanation: z.string().nullable(),
  picture: pictureSchema.nullable(),
});
export type Dealt = z.infer<typeof dealtSchema>;

export const OPTION_LETTERS = 'ABCDEF';

export function letterOf(option: number): string {
  return OPTION_LETTERS.charAt(option);
}

const ABOUT_THE_REST: RegExp =
  /^(all|none|both|neither) of (the above|these|them|the others)|^(todas|todos|ninguna|ninguno|ambas)\b.*\b(anteriores|correctas?|ciertas?)\b/;
/** Such as "A and B", which only makes sense in the order written. */
const NAMES_OTHER_OPTIONS: RegExp =
  /^(both |la |las |options? |opciones |respuestas )?[a-f]\)?(, [a-f]\)?)* (and|y) (la )?[a-f]\b/;

function orderOf(options: string[], keepOrder: boolean, random: Random): number[] {
  const indexes = options.map((_, index) => index);
  const folded = options.map(fold);
  const isTrueFalse = folded.every((option) => ['true', 'false', 'verdadero', 'falso'].includes(option));
  if (keepOrder || isTrueFalse || folded.some((option) => NAMES_OTHER_OPTIONS.test(option))) return indexes;
  const last = indexes.filter((index) => ABOUT_THE_REST.test(folded[index] ?? ''));
  const others = indexes.filter((index) => !last.includes(index));
  return [...shuffle(others, random), ...last];
}

/** Shuffles the options, but keeps "all of the above" last and true/false in order. */
export function deal(card: Card, language: Language, random: Random): Dealt {
  const { key, text, category, level, explanation, picture } = card;
  const details = { key, text, category, level, explanation, picture };
  if (card.kind === 'true-false')
    return {
      ...details,
      options: [messages.in(language)('true'), messages.in(language)('false')],
      right: card.answer ? 0 : 1,
    };
  const order = orderOf(card.options, card.keepOrder, random);
  return { ...details, options: order.map((index) => card.options[index] ?? ''), right: order.indexOf(card.right) };
}

/**
 * A dealt question as a report or a new bank holds it. A match does not store `keepOrder`, but the key tells whether the
 * options stand as written. If they do they stay so, even where it was only the shuffle's luck.
 */
export function asQuestion({ key, ...dealt }: Dealt): QuizQuestion {
  const question: QuizQuestion = { kind: 'choice', ...dealt, keepOrder: false };
  return { ...question, keepOrder: questionKey(question) === key };
}

/** Those of the wanted level, or failing that of the nearest. One with no level suits any, after the exact ones. */
export function nearestLevel<T extends { level: Level | null }>(questions: readonly T[], wanted: Level): T[] {
  // Between an easier and a harder level, the easier wins.
  const distance = ({ level }: T): number =>
    level === null ? 0.5 : Math.abs(level - wanted) + (level > wanted ? 0.1 : 0);
  const least = questions.reduce(
    (nearest, question) => Math.min(nearest, distance(question)),
    Number.POSITIVE_INFINITY,
  );
  return questions.filter((question) => distance(question) === least);
}
