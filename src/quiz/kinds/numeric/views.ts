import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { messages as quizMessages } from '../../messages.js';
import { fieldsAnswering, wordsRevealing } from '../fields/views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { Numeric, ShownNumeric } from './kind.js';
import { messages, numeric } from './kind.js';
import { readNumber, rightNumber } from './marking.js';

export const views = new ViewFolder(
  'quiz/kinds/numeric',
  messages,
  models<{ editor: Record<'answer' | 'tolerance' | 'unit', string | number> }>(),
);

function numberIn(text: string): number {
  return Math.min(...(readNumber(text)?.readings ?? [Number.NaN]));
}

export const numericViews: AskedKindViews<Numeric, ShownNumeric> = {
  labels: { name: messages.say('name'), add: messages.say('add'), text: quizMessages.say('question') },
  answering: (model) => (context) =>
    fieldsAnswering(numeric, model, {
      name: 'answer',
      fields: [{ label: quizMessages.in(context.language)('yourAnswer'), control: { type: 'number' } }],
    })(context),
  revealing: (model) => wordsRevealing(numeric, model),
  editing: (question) =>
    views.template('editor', {
      answer: rightNumber(question)?.value ?? '',
      tolerance: rightNumber(question)?.tolerance ?? '',
      unit: question.unit ?? '',
    }),
  readEditor: (form, details) => ({
    kind: 'numeric',
    ...details,
    accepted: [
      { value: numberIn(form.text('answer')), tolerance: numberIn(form.text('tolerance').trim() || '0'), credit: 1 },
    ],
    unit: form.text('unit'),
  }),
};
