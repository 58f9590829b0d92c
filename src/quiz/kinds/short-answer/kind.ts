import { z } from 'zod';
import type { Form } from '../../../lib/form.js';
import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { Refusal } from '../../../lib/refusal.js';
import type { ShownDetails } from '../../details.js';
import { detailsSchema, LONGEST, shownDetails } from '../../details.js';
import { clean, exceeds, QuestionFault, textFault } from '../../fault.js';
import { messages as quizMessages } from '../../messages.js';
import type { AskedKind, Response } from '../kind.js';

export const messages = new Catalogue('kind-short-answer');

export const shortAnswerSchema = z.object({
  kind: z.literal('short-answer'),
  ...detailsSchema.shape,
  answer: z.string(),
});
export type ShortAnswer = z.infer<typeof shortAnswerSchema>;
export type ShownShortAnswer = ShownDetails & Pick<ShortAnswer, 'kind'>;

function faultOf({ answer }: ShortAnswer): QuestionFault | undefined {
  if (answer === '') return new QuestionFault('answer', quizMessages.say('noAnswer'));
  return textFault('answer', answer, LONGEST.answer);
}

function read(_shown: ShownShortAnswer, form: Form): Response | Refusal {
  const typed = clean(form.text('answer'));
  if (typed !== '' && !exceeds(typed, LONGEST.answer)) return typed;
  return new Refusal(messages.say('typeAnswer', { most: LONGEST.answer }), 'answer');
}

/** A word or phrase, with its clue, if it has one, as the text. The response is the text given. */
export const shortAnswer: AskedKind<ShortAnswer, ShownShortAnswer> = {
  blank: (details) => ({ kind: 'short-answer', ...details, answer: '' }),
  cleaned: (question) => ({ ...question, answer: clean(question.answer) }),
  faultOf,
  identity: ({ answer }) => answer,
  texts: ({ answer }) => [answer],
  listAnswers: ({ answer }) => [{ text: answer, isRight: true }],
  summary: ({ answer }) => ({ options: [], answer }),
  deal: (question) => question,
  show: (question) => ({ kind: 'short-answer', ...shownDetails(question) }),
  options: () => [],
  read,
  mark: ({ answer }, response) => Number(String(response).toLowerCase() === answer.toLowerCase()),
  rightResponse: ({ answer }) => answer,
  inWords: (_shown, response) => ({ letter: null, text: String(response) }),
};
