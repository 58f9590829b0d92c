import * as z from 'zod';
import { addDays } from '../../../../../lib/days.js';

/** The days until a question returns, by the stars that its last review left it with. */
export const WAITS: readonly number[] = [1, 1, 3, 7];
/** With this many stars it returns no more. */
export const MASTERED: number = WAITS.length;

/** A question's last review: its day, as YYYY-MM-DD, and how many games the room had then. */
export const memorySchema = z.object({ stars: z.int(), day: z.iso.date(), games: z.int() });
export type Memory = z.infer<typeof memorySchema>;

export interface Standing {
  stars: number;
  /** The day on which it returns; null once it is mastered. */
  due: string | null;
  /** It has not been reviewed since it was missed in a game. */
  isNew: boolean;
}

/** The first of those that are the latest. */
export function latest(memories: Memory[]): Memory | undefined {
  return memories.toSorted((one, other) => other.day.localeCompare(one.day) || other.games - one.games)[0];
}

/** `missedIn` is the number of the last game in which the question was missed. */
export function standingOf(missedIn: number, memory: Memory | undefined, today: string): Standing {
  if (!memory || memory.games < missedIn) return { stars: 0, due: today, isNew: true };
  const { stars, day } = memory;
  const wait = WAITS[stars];
  // A review dated in the future was made on a wrong clock, and must not put the question off until then.
  return { stars, due: wait === undefined ? null : day > today ? today : addDays(day, wait), isNew: false };
}

export function isDue({ due }: Standing, today: string): boolean {
  return due !== null && due <= today;
}

/** Those that are on their way to being mastered come first, and then the misses of the latest games. */
export function inOrderOfNeed<Item extends Standing & { missedIn: number }>(items: Item[]): Item[] {
  return items.toSorted(
    (one, other) =>
      Number(one.isNew) - Number(other.isNew) ||
      (one.due ?? '').localeCompare(other.due ?? '') ||
      other.missedIn - one.missedIn,
  );
}
