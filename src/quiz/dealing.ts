import type { Random } from '../engine/random.js';
import type { BankLanguage, Level } from './details.js';
import type { Dealt, Question } from './kinds/index.js';
import { kindOf } from './kinds/index.js';

/** A question of an edition, with its key. */
export type Card = Question & { key: string };

export function deal(card: Card, language: BankLanguage, random: Random): Dealt {
  return { ...kindOf(card).deal(card, language, random), key: card.key };
}

/** A dealt question as a new bank holds it. */
export function asQuestion({ key: _key, ...question }: Dealt): Question {
  return question;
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
