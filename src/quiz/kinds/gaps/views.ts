import { fieldsAnswering } from '../fields/answering-views.js';
import { fieldsRevealing } from '../fields/revealing-views.js';
import type { AskedKindViews } from '../kind-views.js';
import { gapFields } from './fields.js';
import { type Gaps, gaps, type ShownGaps } from './kind.js';

export const gapsViews: AskedKindViews<Gaps, ShownGaps> = {
  holdsText: true,
  answering: (model) => fieldsAnswering(gapFields(model.shown), model),
  revealing: (model) => fieldsRevealing(gapFields(gaps.show(model.question)), model),
};
