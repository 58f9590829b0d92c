import * as z from 'zod';
import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { usualWord } from '../../../lib/i18n/vocabulary.js';
import { type BankLanguage, detailsSchema } from '../../details.js';
import type { Choice } from '../choice/kind.js';
import type { Kind } from '../kind.js';

export const messages = new Catalogue('kind-true-false');

export const trueFalseSchema = z.object({ kind: z.literal('true-false'), ...detailsSchema.shape, answer: z.boolean() });
export type TrueFalse = z.infer<typeof trueFalseSchema>;

export function truthsIn(language: BankLanguage): [string, string] {
  const t = messages.in(language);
  return [usualWord('true', language) ?? t('true'), usualWord('false', language) ?? t('false')];
}

/** A statement. It is dealt as a choice between "True" and "False" in the bank's language. */
export const trueFalse: Kind<TrueFalse, Choice> = {
  blank: (details) => ({ kind: 'true-false', ...details, answer: true }),
  cleaned: (question) => question,
  faultOf: () => undefined,
  identity: ({ answer }) => answer,
  contents: () => [],
  listAnswers: ({ answer }, language) =>
    truthsIn(language).map((content, index) => ({ content, isRight: answer === (index === 0) })),
  summary: ({ answer }) => ({ options: [], answer }),
  deal: ({ answer, ...details }, language) => ({
    ...details,
    kind: 'choice',
    options: truthsIn(language),
    right: answer ? 0 : 1,
    keepOrder: false,
  }),
};
