import { fieldsAnswering } from '../fields/answering-views.js';
import { fieldsRevealing } from '../fields/revealing-views.js';
import type { AskedKindViews } from '../kind-views.js';
import { orderingFields } from './fields.js';
import { type Ordering, ordering, type ShownOrdering } from './kind.js';

export const orderingViews: AskedKindViews<Ordering, ShownOrdering> = {
  answering: (model) => fieldsAnswering(orderingFields(model.shown), model),
  revealing: (model) => fieldsRevealing(orderingFields(ordering.show(model.question)), model),
};
