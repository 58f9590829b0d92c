import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { messages as quizMessages } from '../../messages.js';
import type { KindEditor } from '../kind-editor-views.js';
import { messages, type TrueFalse } from './kind.js';

export const views = new ViewFolder('quiz/kinds/true-false/editor', messages, models<{ fields: TrueFalse }>());

export const trueFalseEditor: KindEditor<TrueFalse> = {
  labels: () => ({ name: messages.say('name'), add: messages.say('add'), text: quizMessages.say('question') }),
  editing: (question) => views.template('fields', question),
  readEditor: (form, details) => ({ kind: 'true-false', ...details, answer: form.text('answer') === 'true' }),
};
