import { fieldsAnswering } from '../fields/answering-views.js';
import { fieldsRevealing } from '../fields/revealing-views.js';
import type { AskedKindViews } from '../kind-views.js';
import { matchingFields } from './fields.js';
import { type Matching, matching, type ShownMatching } from './kind.js';

export const matchingViews: AskedKindViews<Matching, ShownMatching> = {
  answering: (model) => fieldsAnswering(matchingFields(model.shown), model),
  revealing: (model) => fieldsRevealing(matchingFields(matching.show(model.question)), model),
};
