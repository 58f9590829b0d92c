import type { Language } from '../../../../../lib/i18n/language.js';
import { total } from '../../../../../lib/lists.js';
import type { Renderable } from '../../../../../web/render/context.js';
import { messages as tableMessages } from '../../../rules/messages.js';
import { type BetKind, chanceOf, POCKETS, TARGETS } from '../../../rules/spots.js';
import { labelOf } from '../../../web/present-cloth.js';
import { ballOf } from '../../../web/present-result.js';
import { messages } from '../rules/messages.js';
import { RUNS, SPINS_PER_RUN } from '../rules/simulate.js';
import type { Simulation } from '../rules/state.js';
import { countsOf, EXPECTED_GAIN, runningTotals, sumOf } from '../rules/totals.js';
import type { ClassView } from '../rules/view.js';
import { HEIGHT, lineChart } from './line-chart.js';
import { type Histogram, type Plot, views } from './views.js';

const LIKELIEST_FIRST: BetKind[] = ['parity', 'column', 'row', 'straight'];

function percentOf(part: number, whole: number): number {
  return Math.round((part / whole) * 1000) / 10;
}

function histogramOf(counts: number[], source: Histogram['source']): Histogram {
  const spins = total(counts);
  const expected = spins / POCKETS;
  const tallest = Math.max(2, ...counts);
  const bars = counts.map((count, number) => ({ ...ballOf(number), count, height: percentOf(count, tallest) }));
  return { source, spins, expected, expectedHeight: percentOf(expected, tallest), bars };
}

export function classHistogram({ spins }: ClassView): Histogram {
  return histogramOf(countsOf(spins.map(({ number }) => number)), 'ourSpins');
}

export function presentNumbers(view: ClassView): Renderable {
  const simulated = view.simulation ? [histogramOf(view.simulation.counts, 'simulatedSpins')] : [];
  return views.template('numbers', [classHistogram(view), ...simulated]);
}

export function presentKinds({ kinds }: ClassView, language: Language): Renderable {
  const rows = LIKELIEST_FIRST.map((kind) => {
    const totals = kinds[kind];
    return {
      ...totals,
      name: tableMessages.in(language)(kind),
      share: totals.bets > 0 ? totals.won / totals.bets : 0,
      chance: chanceOf(kind),
      expected: totals.staked * EXPECTED_GAIN,
    };
  });
  const longest = Math.max(...rows.flatMap(({ share, chance }) => [share, chance]));
  const widths = ({ share, chance }: { share: number; chance: number }): [number, number] => [
    percentOf(share, longest),
    percentOf(chance, longest),
  ];
  return views.template(
    'kinds',
    rows.map((row) => ({ ...row, widths: widths(row) })),
  );
}

export function presentClassTotal({ spins }: ClassView, language: Language): Renderable {
  const { staked, net } = sumOf(spins);
  if (staked === 0) return views.template('class-total', null);
  const expectedTotals = runningTotals(spins.map((spin) => spin.staked * EXPECTED_GAIN));
  const plot: Plot = {
    ...lineChart([runningTotals(spins.map((spin) => spin.net))], expectedTotals),
    height: HEIGHT,
    spins: spins.length,
    ends: [{ name: messages.in(language)('theClass'), total: net }],
    expectedEnd: staked * EXPECTED_GAIN,
  };
  return views.template('class-total', { staked, net, expectedShare: -EXPECTED_GAIN, plot });
}

function plotOf({ runs }: Simulation, language: Language): Plot {
  // The legend lists the lines in the order in which they end, so it can be read without their colours.
  const sorted = runs.toSorted((one, other) => (other.at(-1) ?? 0) - (one.at(-1) ?? 0));
  const expectedEnd = SPINS_PER_RUN * EXPECTED_GAIN;
  const ends = sorted.map((run, index) => ({
    name: messages.in(language)('run', { number: index + 1 }),
    total: run.at(-1) ?? 0,
  }));
  return { ...lineChart(sorted, [0, expectedEnd]), height: HEIGHT, spins: SPINS_PER_RUN, ends, expectedEnd };
}

function outcomeOf(simulation: Simulation, language: Language): Renderable {
  const plot = plotOf(simulation, language);
  return views.template('runs', {
    serial: simulation.serial,
    label: labelOf(simulation.spot, language),
    behind: plot.ends.filter(({ total }) => total < 0).length,
    average: total(plot.ends.map((end) => end.total)) / plot.ends.length,
    plot,
  });
}

export function presentSimulation({ simulation }: ClassView, path: string, language: Language): Renderable {
  const options = LIKELIEST_FIRST.flatMap((kind) =>
    TARGETS[kind].map((target) => ({ value: `${kind}-${target}`, label: labelOf({ kind, target }, language) })),
  );
  return views.template('simulation', {
    path,
    options,
    chosen: simulation ? `${simulation.spot.kind}-${simulation.spot.target}` : 'parity-even',
    runs: RUNS,
    spins: SPINS_PER_RUN,
    outcome: simulation && outcomeOf(simulation, language),
  });
}
