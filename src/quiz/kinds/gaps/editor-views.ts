import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { tidyContent } from '../../content/tidy.js';
import type { KindEditor } from '../kind-editor-views.js';
import { type Gaps, messages } from './kind.js';
import { readWrittenGaps, withGapsWritten } from './typed-gaps.js';

export const views = new ViewFolder('quiz/kinds/gaps/editor', messages, models<{ fields: null }>());

export const gapsEditor: KindEditor<Gaps> = {
  labels: () => ({ name: messages.say('name'), add: messages.say('add'), text: messages.say('clue') }),
  typedText: withGapsWritten,
  editing: () => views.template('fields', null),
  readEditor: (_form, details, before) => {
    const { text, gaps } = readWrittenGaps(details.text);
    // With their gaps written out, plain paragraphs become lines, and that must not change a text that nobody touched.
    const isUntouched = JSON.stringify(details.text) === JSON.stringify(tidyContent(withGapsWritten(before)));
    return { kind: 'gaps', ...details, text: isUntouched ? before.text : text, gaps };
  },
};
