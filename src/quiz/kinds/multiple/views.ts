import { optionName } from '../choice/kind.js';
import { fieldsAnswering, wordsRevealing } from '../fields/views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { Multiple, ShownMultiple } from './kind.js';
import { messages, multiple } from './kind.js';

export const multipleViews: AskedKindViews<Multiple, ShownMultiple> = {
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
};
