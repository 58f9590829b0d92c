import { messages as quizMessages } from '../../messages.js';
import { optionName } from '../choice/kind.js';
import { filledOptions, optionFieldOf, optionFields } from '../choice/views.js';
import { fieldsAnswering, wordsRevealing } from '../fields/views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { Multiple, ShownMultiple } from './kind.js';
import { messages, multiple } from './kind.js';

export const multipleViews: AskedKindViews<Multiple, ShownMultiple> = {
  labels: { name: messages.say('name'), add: messages.say('add'), text: quizMessages.say('question') },
  answering: (model) =>
    fieldsAnswering(multiple, model, {
      name: 'answer',
      hint: messages.say('tickAll'),
      fields: model.shown.options.map((label, index) => ({
        label,
        control: { type: 'tick', value: optionName(index, model.look.optionNames) },
      })),
    }),
  revealing: (model) => wordsRevealing(multiple, model),
  editing: optionFields,
  readEditor: (form, details) => ({
    kind: 'multiple',
    ...details,
    options: filledOptions(form).map(({ text }) => text),
    right: filledOptions(form).flatMap(({ field }, index) => (form.list('right').includes(String(field)) ? index : [])),
    keepOrder: form.has('keep-order'),
  }),
  fieldOf: optionFieldOf,
};
