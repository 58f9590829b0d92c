import type { Renderable } from '../../../../../web/render/context.js';
import type { Option } from '../../../../../web/render/fields.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import type { Ball } from '../../../web/views.js';
import { messages } from '../rules/messages.js';
import type { BetTotals, Tab } from '../rules/state.js';
import type { LineChart } from './line-chart.js';

/** Heights are percentages of the chart's. */
export interface Histogram {
  source: 'ourSpins' | 'simulatedSpins';
  spins: number;
  expected: number;
  expectedHeight: number;
  bars: (Ball & { count: number; height: number })[];
}

export interface Plot extends LineChart {
  height: number;
  spins: number;
  /** Where each line ends. */
  ends: { name: string; total: number }[];
  expectedEnd: number;
}

interface InRound {
  path: string;
  round: number;
}

interface Models {
  fields: { least: number; usual: number; most: number };
  felt: { round: number; controls: Renderable; figures: Renderable; lastNumbers: Renderable | null; cloth: Renderable };

  pupil: Renderable;
  ready: InRound & { status: 'betting' | 'ready' | 'broke' };
  purse: { points: number; staked: number };
  'own-outcome': { points: number; lastNumbers: Renderable | null };
  finished: { points: number; start: number };

  class: { tabs: Models['tabs'] | null; body: Renderable; roster: Renderable | null };
  tabs: { path: string; boards: readonly Tab[]; shown: Tab };
  spin: InRound;
  turnout: { pupils: number; betting: number; ready: number; staked: number };
  'class-outcome': InRound & {
    last: BetTotals;
    all: BetTotals;
    luckiest: { name: string; gain: number } | null;
    lastNumbers: Renderable | null;
  };
  ending: { pupils: number; ahead: number; podium: Renderable; total: Renderable; histogram: Histogram };
  /** Wraps its body in a region of its own, so that it can be swapped alone. */
  part: { id: string; body: Renderable };

  numbers: Histogram[];
  histogram: Histogram;
  kinds: (BetTotals & { name: string; share: number; chance: number; expected: number; widths: [number, number] })[];
  'class-total': { staked: number; net: number; expectedShare: number; plot: Plot } | null;
  simulation: {
    path: string;
    options: Option[];
    chosen: string;
    runs: number;
    spins: number;
    outcome: Renderable | null;
  };
  runs: { serial: number; label: string; behind: number; average: number; plot: Plot };
  plot: Plot;
}

export const views = new ViewFolder('games/roulette/modes/lab', messages, models<Models>());
