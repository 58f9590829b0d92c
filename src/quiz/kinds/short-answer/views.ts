import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { Answering, AskedKindViews, Revealing } from '../kind-views.js';
import type { ShortAnswer, ShownShortAnswer } from './kind.js';
import { messages } from './kind.js';

interface Models {
  answering: Answering<ShownShortAnswer>;
  revealing: Revealing<ShortAnswer>;
  editor: ShortAnswer;
}

export const views = new ViewFolder('quiz/kinds/short-answer', messages, models<Models>());

export const shortAnswerViews: AskedKindViews<ShortAnswer, ShownShortAnswer> = {
  labels: { name: messages.say('name'), add: messages.say('add'), text: messages.say('clue') },
  answering: (model) => views.template('answering', model),
  revealing: (model) => views.template('revealing', model),
  editing: (question) => views.template('editor', question),
  readEditor: (form, details) => ({ kind: 'short-answer', ...details, answer: form.text('answer') }),
};
