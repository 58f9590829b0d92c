import { range } from '../../../lib/lists.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { fromTyped, toTyped } from '../../content/typed.js';
import { messages as quizMessages } from '../../messages.js';
import { fieldsAnswering, wordsRevealing } from '../fields/views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { Ordering, ShownOrdering } from './kind.js';
import { messages, ordering } from './kind.js';

export const views = new ViewFolder('quiz/kinds/ordering', messages, models<{ editor: string[] }>());

const SPARE_ROWS = 4;

export const orderingViews: AskedKindViews<Ordering, ShownOrdering> = {
  labels: { name: messages.say('name'), add: messages.say('add'), text: quizMessages.say('question') },
  answering: (model) =>
    fieldsAnswering(ordering, model, {
      name: 'part',
      hint: messages.say('numberThem'),
      fields: model.shown.items.map((label, _, all) => ({
        label,
        control: { type: 'list', options: all.map((_item, place) => ({ value: place + 1, label: String(place + 1) })) },
      })),
    }),
  revealing: (model) => wordsRevealing(ordering, model),
  editing: ({ items }) => views.template('editor', [...items.map(toTyped), ...range(SPARE_ROWS).map(() => '')]),
  readEditor: (form, details) => ({
    kind: 'ordering',
    ...details,
    items: form
      .list('item')
      .map((typed) => fromTyped(typed, form))
      .filter((item) => item !== ''),
  }),
  fieldOf: ({ field, part }) => (part === null ? field : `${field}-${part}`),
};
