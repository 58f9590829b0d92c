import type { AskedKindViews } from '../kind-views.js';
import type { Multiple, ShownMultiple } from './kind.js';
import { ticksAnswering, ticksRevealing } from './tick-views.js';

export const multipleViews: AskedKindViews<Multiple, ShownMultiple> = {
  answering: ticksAnswering,
  revealing: ticksRevealing,
};
