import type { Form } from '../../../lib/form.js';
import { range } from '../../../lib/lists.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { fromTyped, toTyped } from '../../content/typed.js';
import type { Details } from '../../details.js';
import { messages as quizMessages } from '../../messages.js';
import { fieldsAnswering, wordsRevealing } from '../fields/views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { Matching, ShownMatching } from './kind.js';
import { matching, messages } from './kind.js';

export const views = new ViewFolder(
  'quiz/kinds/matching',
  messages,
  models<{ editor: { prompt: string; match: string }[] }>(),
);

const SPARE_ROWS = 4;

/** A match with no prompt is a decoy. */
function readEditor(form: Form, details: Details): Matching {
  const rows = form
    .list('prompt')
    .map((typed, row) => ({ prompt: fromTyped(typed, form), match: form.list('match')[row] ?? '' }));
  return {
    kind: 'matching',
    ...details,
    pairs: rows.filter(({ prompt }) => prompt !== ''),
    decoys: rows.flatMap(({ prompt, match }) => (prompt === '' ? match : [])),
  };
}

export const matchingViews: AskedKindViews<Matching, ShownMatching> = {
  labels: { name: messages.say('name'), add: messages.say('add'), text: quizMessages.say('question') },
  answering: (model) =>
    fieldsAnswering(matching, model, {
      name: 'part',
      fields: model.shown.prompts.map((label) => ({
        label,
        control: { type: 'list', options: model.shown.matches.map((match, value) => ({ value, label: match })) },
      })),
    }),
  revealing: (model) => wordsRevealing(matching, model),
  editing: ({ pairs, decoys }) =>
    views.template('editor', [
      ...pairs.map(({ prompt, match }) => ({ prompt: toTyped(prompt), match })),
      ...decoys.map((match) => ({ prompt: '', match })),
      ...range(SPARE_ROWS).map(() => ({ prompt: '', match: '' })),
    ]),
  readEditor,
  fieldOf: ({ field, part }) => (part === null ? field : `${field}-${part}`),
};
