import { messages as quizMessages } from '../../messages.js';
import { optionsEditor, readOptions } from '../choice/editor-views.js';
import type { KindEditor } from '../kind-editor-views.js';
import { type Multiple, messages } from './kind.js';

export const multipleEditor: KindEditor<Multiple> = {
  ...optionsEditor,
  labels: () => ({ name: messages.say('name'), add: messages.say('add'), text: quizMessages.say('question') }),
  readEditor: (form, details) => {
    const { options, ticked, keepOrder } = readOptions(form);
    return { kind: 'multiple', ...details, options, right: ticked.sort((one, other) => one - other), keepOrder };
  },
};
