import { messages as quizMessages } from '../../messages.js';
import { fieldsAnswering, wordsRevealing } from '../fields/views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { Numeric, ShownNumeric } from './kind.js';
import { numeric } from './kind.js';

export const numericViews: AskedKindViews<Numeric, ShownNumeric> = {
  answering: (model) => (context) =>
    fieldsAnswering(numeric, model, {
      name: 'answer',
      fields: [{ label: quizMessages.in(context.language)('yourAnswer'), control: { type: 'number' } }],
    })(context),
  revealing: (model) => wordsRevealing(numeric, model),
};
