import { range } from '../../../../../lib/lists.js';

/** Lines on a grid from 0 to 100 across, and from 0 at the top to `HEIGHT`. */
export interface LineChart {
  /** `at` is a percentage from the top. */
  ticks: { value: number; at: number }[];
  lines: string[];
  expected: string;
}

export const HEIGHT = 400;
const MOST_STEPS = 100;

/** 1, 2 or 5 times a power of ten, which cuts `span` into about five parts. */
function tickFor(span: number): number {
  const least = Math.max(1, span / 6);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

/** Keeps a long line's path short by dropping points, but never the first or the last. */
function thinned(totals: number[]): number[] {
  const steps = totals.length - 1;
  if (steps <= MOST_STEPS) return totals;
  return range(MOST_STEPS + 1).map((step) => totals[Math.round((step * steps) / MOST_STEPS)] ?? 0);
}

/** Every line has at least two totals, evenly spread from the first spin to the last. */
export function lineChart(lines: number[][], expected: number[]): LineChart {
  const values = [...lines, expected].flat();
  const [least, most] = [Math.min(-1, ...values), Math.max(1, ...values)];
  const tick = tickFor(most - least);
  const top = Math.ceil(most / tick) * tick;
  const span = top - Math.floor(least / tick) * tick;
  const pathOf = (totals: number[]): string => {
    const heights = thinned(totals).map((total) => Math.round(((top - total) / span) * HEIGHT));
    const across = Number((100 / (heights.length - 1)).toFixed(3));
    // Relative steps repeat, so they compress well.
    const steps = heights.slice(1).map((height, index) => `${across} ${height - (heights[index] ?? 0)}`);
    return `M0 ${heights[0]}l${steps.join(' ')}`;
  };
  return {
    ticks: range(span / tick + 1).map((index) => ({
      value: top - index * tick,
      at: Math.round((index * tick * 1000) / span) / 10,
    })),
    lines: lines.map(pathOf),
    expected: pathOf(expected),
  };
}
