import { itemAt } from '../lib/lists.js';

/** A whole number from 0 up to, and not including, `below`. */
export type Random = (below: number) => number;

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[random(Math.max(1, items.length))];
  if (item === undefined) throw new RangeError('There is nothing to pick from');
  return item;
}

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const shuffled: T[] = [];
  for (const item of items) {
    const place = random(shuffled.length + 1);
    shuffled.push(shuffled[place] ?? item);
    shuffled[place] = item;
  }
  return shuffled;
}

/** The items as `shuffle` might order them, but one at a time, so that taking a few of many costs only those few. */
export function* inRandomOrder<T>(items: readonly T[], random: Random): Generator<T> {
  const moved = new Map<number, number>();
  for (let left = items.length; left > 0; left--) {
    const place = random(left);
    yield itemAt(items, moved.get(place) ?? place);
    moved.set(place, moved.get(left - 1) ?? left - 1);
  }
}

/** Up to `count` different items, of those that `suits` accepts. */
export function sample<T>(
  items: readonly T[],
  count: number,
  random: Random,
  suits = (_item: T): boolean => true,
): T[] {
  const chosen: T[] = [];
  for (const item of inRandomOrder(items, random)) if (suits(item) && chosen.push(item) >= count) break;
  return chosen;
}
