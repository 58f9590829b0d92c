import { fieldsAnswering } from '../fields/answering-views.js';
import { singleField } from '../fields/field.js';
import { fieldsRevealing } from '../fields/revealing-views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { ShortAnswer, ShownShortAnswer } from './kind.js';

export const shortAnswerViews: AskedKindViews<ShortAnswer, ShownShortAnswer> = {
  answering: (model) => fieldsAnswering(singleField(null), model),
  revealing: (model) => fieldsRevealing(singleField(null), model),
};
