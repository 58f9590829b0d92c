import { pick, type Random } from '../../../engine/random.js';
import { total } from '../../../lib/lists.js';
import type { Level } from '../../../quiz/details.js';

/** What a lifeline needs to know of a question's options. */
export interface OpenOptions {
  right: number;
  /** The wrong options that are still standing. */
  wrong: number[];
  optionCount: number;
  level: Level;
}

/** In how many votes of 100 a tricky audience prefers a wrong option. */
const MISLED: Record<Level, number> = { 1: 10, 2: 25, 3: 40 };
/** The widest lead of the favourite, in weight: the easier the question, the surer the audience. */
const LEAD: Record<Level, number> = { 1: 120, 2: 60, 3: 30 };
const LEAST_LEAD = 4;
const WIDEST_WEIGHT = 30;

/** A whole percentage for each option. They add up to 100, and one is strictly the highest. */
export function askAudience(
  { right, wrong, optionCount, level }: OpenOptions,
  tricky: boolean,
  random: Random,
): number[] {
  const favourite = tricky && wrong.length > 0 && random(100) < MISLED[level] ? pick(wrong, random) : right;
  const weights = Array.from({ length: optionCount }, (_, option) =>
    option !== favourite && (option === right || wrong.includes(option)) ? 2 + random(WIDEST_WEIGHT) : 0,
  );
  const favouriteWeight = Math.max(...weights) + LEAST_LEAD + random(LEAD[level]);
  const whole = total(weights) + favouriteWeight;
  // The others round down and the favourite takes the rest, so rounding can never make a tie.
  const shares = weights.map((weight) => Math.floor((weight * 100) / whole));
  return shares.with(favourite, 100 - total(shares));
}
