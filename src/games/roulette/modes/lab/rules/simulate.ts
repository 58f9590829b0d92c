import type { Random } from '../../../../../engine/random.js';
import { POCKETS, returnOn, type Spot } from '../../../rules/spots.js';
import type { Simulation } from './state.js';
import { countsOf, runningTotals } from './totals.js';

export const RUNS = 5;
export const SPINS_PER_RUN = 1000;
/** Only every tenth total is kept, since the state is written whole on every bet. */
const SPINS_PER_STEP = 10;

/** Several players, each with a wheel of their own, bet one point on the same square at every spin. */
export function simulate(spot: Spot, random: Random): Omit<Simulation, 'serial'> {
  const drawn = Array.from({ length: RUNS }, () => Array.from({ length: SPINS_PER_RUN }, () => random(POCKETS)));
  const runs = drawn.map((numbers) =>
    runningTotals(numbers.map((number) => returnOn({ ...spot, chips: 1 }, number, 'real') - 1)).filter(
      (_, spins) => spins % SPINS_PER_STEP === 0,
    ),
  );
  return { spot, runs, counts: countsOf(drawn.flat()) };
}
