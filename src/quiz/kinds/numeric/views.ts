import { fieldsAnswering } from '../fields/answering-views.js';
import { singleField } from '../fields/field.js';
import { fieldsRevealing } from '../fields/revealing-views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { Numeric, ShownNumeric } from './kind.js';

export const numericViews: AskedKindViews<Numeric, ShownNumeric> = {
  answering: (model) => fieldsAnswering(singleField(model.shown.unit), model),
  revealing: (model) => fieldsRevealing(singleField(model.question.unit), model),
};
