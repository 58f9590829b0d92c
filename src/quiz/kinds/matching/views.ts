import { fieldsAnswering, wordsRevealing } from '../fields/views.js';
import type { AskedKindViews } from '../kind-views.js';
import type { Matching, ShownMatching } from './kind.js';
import { matching } from './kind.js';

export const matchingViews: AskedKindViews<Matching, ShownMatching> = {
  answering: (model) =>
    fieldsAnswering(matching, model, {
      name: 'part',
      fields: model.shown.prompts.map((label) => ({
        label,
        control: { type: 'list', options: model.shown.matches.map((match, value) => ({ value, label: match })) },
      })),
    }),
  revealing: (model) => wordsRevealing(matching, model),
};
