import * as z from 'zod';
import type { Form } from '../../../lib/form.js';
import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { Refusal } from '../../../lib/refusal.js';
import { clean } from '../../content/tidy.js';
import { detailsSchema, LONGEST, type ShownDetails, shownDetails } from '../../details.js';
import { exceeds, QuestionFault, textFault } from '../../fault.js';
import { messages as quizMessages } from '../../messages.js';
import type { AskedKind, Response } from '../kind.js';
import { literally, markTyped, type TypedRule, typedPart, typedRuleSchema } from './marking.js';

export const messages = new Catalogue('kind-short-answer');

export const shortAnswerSchema = z.object({
  kind: z.literal('short-answer'),
  ...detailsSchema.shape,
  answer: z.string(),
  /** A word of a word list has none. With it the quizzes ask for the answer to be typed, and it says what is right. */
  typed: typedRuleSchema.optional(),
});
export type ShortAnswer = z.infer<typeof shortAnswerSchema>;
export type ShownShortAnswer = ShownDetails & Pick<ShortAnswer, 'kind'>;

export function ruleOf({ answer, typed }: ShortAnswer): TypedRule {
  return typed ?? { accepted: [{ text: literally(answer), credit: 1 }], isCaseSensitive: false };
}

/** Its answer, and then the others that are wholly right. */
function acceptedTexts({ answer, typed }: ShortAnswer): string[] {
  const others = typed?.accepted.filter(({ text, credit }) => credit === 1 && text !== literally(answer)) ?? [];
  return [answer, ...others.map(({ text }) => text)];
}

function faultOf({ answer }: ShortAnswer): QuestionFault | undefined {
  if (answer === '') return new QuestionFault('answer', quizMessages.say('noAnswer'));
  return textFault('answer', answer, LONGEST.answer);
}

function read(_shown: ShownShortAnswer, form: Form): Response | Refusal {
  const typed = clean(form.text('answer'));
  if (typed !== '' && !exceeds(typed, LONGEST.answer)) return typed;
  return new Refusal(quizMessages.say('typeAnswer', { most: LONGEST.answer }), 'answer');
}

/** A word or phrase, with its clue, if it has one, as the text. The response is the text given. */
export const shortAnswer: AskedKind<ShortAnswer, ShownShortAnswer> = {
  blank: (details) => ({ kind: 'short-answer', ...details, answer: '' }),
  cleaned: (question) => ({ ...question, answer: clean(question.answer) }),
  faultOf,
  identity: ({ answer }) => answer,
  contents: (question) => acceptedTexts(question),
  listAnswers: (question) => acceptedTexts(question).map((content) => ({ content, isRight: true })),
  summary: ({ answer }) => ({ options: [], answer }),
  deal: (question) => question,
  show: (question) => ({ kind: 'short-answer', ...shownDetails(question) }),
  options: () => [],
  read,
  mark: (question, response) => markTyped(ruleOf(question), String(response)),
  parts: (question) => [typedPart(ruleOf(question))],
  rightResponse: ({ answer }) => answer,
  inWords: (_shown, response) => String(response),
};
