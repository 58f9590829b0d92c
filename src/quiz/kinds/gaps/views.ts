import type { AnswerField } from '../fields/views.js';
import { fieldsAnswering, wordsRevealing } from '../fields/views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { Gaps, ShownGap, ShownGaps } from './kind.js';
import { gaps } from './kind.js';

function fieldOf({ type, options }: ShownGap, part: number): AnswerField {
  const label = `(${part + 1})`;
  if (type !== 'choice') return { label, control: { type: type === 'typed' ? 'text' : 'number' } };
  return { label, control: { type: 'list', options: options.map((value) => ({ value, label: value })) } };
}

export const gapsViews: AskedKindViews<Gaps, ShownGaps> = {
  answering: (model) => fieldsAnswering(gaps, model, { name: 'part', fields: model.shown.gaps.map(fieldOf) }),
  revealing: (model) => wordsRevealing(gaps, model),
};
