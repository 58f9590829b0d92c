import * as z from 'zod';
import { pick, type Random, sample } from '../../../engine/random.js';
import { range } from '../../../lib/lists.js';
import type { Card } from '../../../quiz/dealing.js';
import type { Level } from '../../../quiz/details.js';
import { byCategory, nearestLevels } from '../../../quiz/piles.js';

export const FEWEST_CATEGORIES = 2;
export const MOST_CATEGORIES = 6;
const MOST_OFFERED = 40;

export const categorySchema = z.object({
  /** `named` holds the cards of that name (null: those with none). `mixed` and `colour` both hold the whole bank. */
  kind: z.enum(['named', 'mixed', 'colour']),
  name: z.string().nullable(),
  /** 0 to 5. It also chooses the symbol. */
  colour: z.int(),
});
export type Category = z.infer<typeof categorySchema>;

interface Offer {
  categories: Category[];
  /** Indexes of those played unless others are chosen: the six with most questions. */
  suggested: number[];
}

/** What a bank can be played as. One with fewer than two categories is played by colours alone. */
export function offerOf(cards: readonly Card[]): Offer {
  const sizes = new Map([...byCategory(cards)].map(([name, pile]) => [name, pile.length]));
  if (sizes.size < FEWEST_CATEGORIES) {
    const colours = range(MOST_CATEGORIES);
    return { categories: colours.map((colour) => ({ kind: 'colour', name: null, colour })), suggested: colours };
  }
  const largest = [...sizes].sort(([, one], [, other]) => other - one).map(([name]) => name);
  const offered = new Set(largest.slice(0, MOST_OFFERED));
  const names = [...sizes.keys()].filter((name) => offered.has(name));
  const categories = names.map((name, colour): Category => ({ kind: 'named', name, colour }));
  if (names.length > MOST_CATEGORIES) categories.push({ kind: 'mixed', name: null, colour: names.length });
  const suggested = largest.slice(0, MOST_CATEGORIES).map((name) => names.indexOf(name));
  return { categories, suggested: suggested.sort((one, other) => one - other) };
}

/** In a bank of up to six, a category keeps its colour whichever others are played. */
export function chooseCategories({ categories }: Offer, indexes: readonly number[]): Category[] {
  const chosen = categories.filter((_, index) => indexes.includes(index));
  return categories.length > MOST_CATEGORIES ? chosen.map((category, colour) => ({ ...category, colour })) : chosen;
}

/** `used` lists the keys dealt, oldest first. A category that is used up starts again, but not with its last card. */
export function drawCard(
  cards: readonly Card[],
  { kind, name }: Category,
  { level, isInOrder, used }: { level: Level | null; isInOrder?: boolean; used: string[] },
  random: Random,
): { card: Card; used: string[] } {
  const pile = kind === 'named' ? (byCategory(cards).get(name) ?? []) : cards;
  const drawWithout = (spent: Set<string | undefined>): Card | undefined => {
    const isFresh = ({ key }: Card): boolean => !spent.has(key);
    if (isInOrder) return pile.find(isFresh);
    const nearest = level === null ? pile : nearestLevels(pile, level).find((ofLevel) => ofLevel.some(isFresh));
    return sample(nearest ?? [], 1, random, isFresh)[0];
  };
  const fresh = drawWithout(new Set(used));
  if (fresh) return { card: fresh, used: [...used, fresh.key] };
  const keys = new Set(pile.map(({ key }) => key));
  const card = drawWithout(new Set([used.findLast((key) => keys.has(key))])) ?? pick(pile, random);
  return { card, used: [...used.filter((key) => !keys.has(key)), card.key] };
}
