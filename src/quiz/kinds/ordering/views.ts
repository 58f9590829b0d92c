import { fieldsAnswering, wordsRevealing } from '../fields/views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { Ordering, ShownOrdering } from './kind.js';
import { messages, ordering } from './kind.js';

export const orderingViews: AskedKindViews<Ordering, ShownOrdering> = {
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
};
