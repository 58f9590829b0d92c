import type { Outcome } from '../../../quiz/answer-log.js';
import type { Picture } from '../../../quiz/content/content.js';
import type { Renderable } from '../../../web/render/context.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { Pager } from '../../../web/render/views.js';
import type { Marking } from './markbook.js';
import { messages } from './messages.js';

/** A mark as it is shown. A blank has no text. `band` colours it, or says why it is blank. */
export interface Mark {
  text: string;
  band: 'low' | 'fair' | 'high' | 'undone' | '';
  /** From 0 to 100, for a bar. */
  percent: number;
}

export interface Column {
  title: string;
  /** Only a game has these. */
  game?: { number: number; day: string; isCounted: boolean; isUnderWay: boolean };
}

/** Pupils down the side. */
export interface Grid {
  path: string;
  label: string;
  columns: Column[];
  rows: { id: string; name: string; marks: Mark[]; overall: Mark }[];
  wholeClass: { marks: Mark[]; overall: Mark };
}

export interface Bar {
  name: string;
  mark: Mark;
  note: string;
  /** The class's mark, on a pupil's bar. */
  wholeClass?: Mark;
}

export interface Chart {
  label: string;
  outOf: number;
  /** Places are percentages of the plot, from its top left. */
  pupil: { x: number; y: number }[];
  wholeClass: { x: number; y: number }[];
  days: string[];
}

export interface Frame {
  path: string;
  title: string;
  outOf: number;
  current: 'games' | 'categories' | 'pupil';
}

interface Models {
  frame: Frame;
  grid: Grid;
  bars: Bar[];
  chart: Chart;
  games: {
    frame: Frame;
    /** The form returns to this page. */
    query: string;
    grids: Grid[];
    marking: Marking;
    hasHomework: boolean;
    /** Null while one table holds every game. */
    paging: { earlier: string | null; later: string | null; all: string | null } | null;
  };
  categories: { frame: Frame; bars: Bar[]; grid: Grid | null; pager: Pager };
  pupil: {
    frame: Frame;
    neighbours: { rel: 'prev' | 'next'; path: string; name: string }[];
    overall: Mark;
    facts: string[];
    chart: Chart | null;
    bars: Bar[];
    stillMissed: number;
    putRight: number;
    questions: (Record<'text' | 'answer', Renderable> & {
      picture: Picture | null;
      given: Renderable | null;
      day: string;
      outcomes: Outcome[];
    })[];
    pager: Pager;
  };
}

export const views = new ViewFolder('school/results/marks', messages, models<Models>());
