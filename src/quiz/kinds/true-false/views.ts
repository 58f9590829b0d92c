import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { messages as quizMessages } from '../../messages.js';
import type { KindViews } from '../kind-views.js';
import type { TrueFalse } from './kind.js';
import { messages } from './kind.js';

export const views = new ViewFolder('quiz/kinds/true-false', messages, models<{ editor: TrueFalse }>());

export const trueFalseViews: KindViews<TrueFalse> = {
  labels: { name: messages.say('name'), add: messages.say('add'), text: quizMessages.say('question') },
  editing: (question) => views.template('editor', question),
  readEditor: (form, details) => ({ kind: 'true-false', ...details, answer: form.text('answer') === 'true' }),
};
