import { messages as quizMessages } from '../../messages.js';
import { fieldsAnswering, wordsRevealing } from '../fields/views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { ShortAnswer, ShownShortAnswer } from './kind.js';
import { shortAnswer } from './kind.js';

export const shortAnswerViews: AskedKindViews<ShortAnswer, ShownShortAnswer> = {
  answering: (model) => (context) =>
    fieldsAnswering(shortAnswer, model, {
      name: 'answer',
      fields: [{ label: quizMessages.in(context.language)('yourAnswer'), control: { type: 'text' } }],
    })(context),
  revealing: (model) => wordsRevealing(shortAnswer, model),
};
