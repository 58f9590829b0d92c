import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { messages as quizMessages } from '../../messages.js';
import { fieldsAnswering, wordsRevealing } from '../fields/views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { ShortAnswer, ShownShortAnswer } from './kind.js';
import { messages, shortAnswer } from './kind.js';

export const views = new ViewFolder('quiz/kinds/short-answer', messages, models<{ editor: ShortAnswer }>());

export const shortAnswerViews: AskedKindViews<ShortAnswer, ShownShortAnswer> = {
  labels: { name: messages.say('name'), add: messages.say('add'), text: messages.say('clue') },
  answering: (model) => (context) =>
    fieldsAnswering(shortAnswer, model, {
      name: 'answer',
      fields: [{ label: quizMessages.in(context.language)('yourAnswer'), control: { type: 'text' } }],
    })(context),
  revealing: (model) => wordsRevealing(shortAnswer, model),
  editing: (question) => views.template('editor', question),
  readEditor: (form, details) => ({ kind: 'short-answer', ...details, answer: form.text('answer') }),
};
