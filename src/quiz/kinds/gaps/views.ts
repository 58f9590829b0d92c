import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { AnswerField } from '../fields/views.js';
import { fieldsAnswering, wordsRevealing } from '../fields/views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { Gaps, ShownGap, ShownGaps } from './kind.js';
import { gaps, messages } from './kind.js';
import { readWrittenGaps, withGapsWritten } from './typed-gaps.js';

export const views = new ViewFolder('quiz/kinds/gaps', messages, models<{ editor: null }>());

function fieldOf({ type, options }: ShownGap, part: number): AnswerField {
  const label = `(${part + 1})`;
  if (type !== 'choice') return { label, control: { type: type === 'typed' ? 'text' : 'number' } };
  return { label, control: { type: 'list', options: options.map((value) => ({ value, label: value })) } };
}

export const gapsViews: AskedKindViews<Gaps, ShownGaps> = {
  labels: { name: messages.say('name'), add: messages.say('add'), text: messages.say('clue') },
  answering: (model) => fieldsAnswering(gaps, model, { name: 'part', fields: model.shown.gaps.map(fieldOf) }),
  revealing: (model) => wordsRevealing(gaps, model),
  typedText: withGapsWritten,
  editing: () => views.template('editor', null),
  readEditor: (_form, details) => ({ kind: 'gaps', ...details, ...readWrittenGaps(details.text) }),
};
