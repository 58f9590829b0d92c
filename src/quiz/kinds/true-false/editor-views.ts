import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { messages as quizMessages } from '../../messages.js';
import type { KindEditor } from '../kind-editor-views.js';
import { messages, type TrueFalse, truthsIn } from './kind.js';

interface Models {
  fields: { answer: boolean; truths: [string, string] };
}

export const views = new ViewFolder('quiz/kinds/true-false/editor', messages, models<Models>());

export const trueFalseEditor: KindEditor<TrueFalse> = {
  labels: () => ({ name: messages.say('name'), add: messages.say('add'), text: quizMessages.say('question') }),
  editing: ({ answer }, _form, language) => views.template('fields', { answer, truths: truthsIn(language) }),
  readEditor: (form, details) => ({ kind: 'true-false', ...details, answer: form.text('answer') === 'true' }),
};
