import { expectedGain, NUMBERS } from '../../../rules/spots.js';
import type { SpinResult } from '../../../rules/state.js';
import type { BetTotals } from './state.js';

/** The average gain for each point bet. With real odds it is the same on every square. */
export const EXPECTED_GAIN: number = expectedGain({ kind: 'straight', target: '0' }, 'real');

export const NO_BETS: BetTotals = { bets: 0, won: 0, staked: 0, net: 0 };

export function sumOf(totals: BetTotals[]): BetTotals {
  return totals.reduce(
    (sum, { bets, won, staked, net }) => ({
      bets: sum.bets + bets,
      won: sum.won + won,
      staked: sum.staked + staked,
      net: sum.net + net,
    }),
    NO_BETS,
  );
}

export function totalsOf(bets: SpinResult['bets']): BetTotals {
  return sumOf(
    bets.map(({ chips, returned }) => ({ bets: 1, won: returned > 0 ? 1 : 0, staked: chips, net: returned - chips })),
  );
}

/** How often each number of the wheel is in the list. */
export function countsOf(numbers: number[]): number[] {
  return NUMBERS.map((pocket) => numbers.filter((number) => number === pocket).length);
}

/** Returns zero, followed by the sum after each step. */
export function runningTotals(steps: number[]): number[] {
  let total = 0;
  return [0, ...steps].map((step) => {
    total += step;
    return total;
  });
}
