import { memoised } from '../lib/memoised.js';
import type { Card } from './dealing.js';
import type { Level } from './details.js';

/** An edition never changes, so its cards are sorted into piles once, and a deal costs the same however many it has. */
function pilesBy<Key>(keyOf: (card: Card) => Key): (cards: readonly Card[]) => Map<Key, Card[]> {
  return memoised((cards) => {
    const piles = new Map<Key, Card[]>();
    for (const card of cards) {
      const pile = piles.get(keyOf(card)) ?? [];
      pile.push(card);
      piles.set(keyOf(card), pile);
    }
    return piles;
  });
}

export const byCategory: (cards: readonly Card[]) => Map<string | null, Card[]> = pilesBy(({ category }) => category);
const byLevel: (cards: readonly Card[]) => Map<Level | null, Card[]> = pilesBy(({ level }) => level);

/** Cards with no level suit any, after the exact ones. Between an easier and a harder level, the easier wins. */
function distance(level: Level | null, wanted: Level): number {
  return level === null ? 0.5 : Math.abs(level - wanted) + (level > wanted ? 0.1 : 0);
}

/** A pile for each level, the nearest to the wanted one first. */
export function nearestLevels(cards: readonly Card[], wanted: Level): Card[][] {
  return [...byLevel(cards)]
    .sort(([one], [other]) => distance(one, wanted) - distance(other, wanted))
    .map(([, pile]) => pile);
}
