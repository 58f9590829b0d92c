import * as z from 'zod';
import type { Random } from '../../../engine/random.js';
import type { Form } from '../../../lib/form.js';
import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { itemAt } from '../../../lib/lists.js';
import { Refusal } from '../../../lib/refusal.js';
import { joinContent } from '../../content/content.js';
import { plainText } from '../../content/plain-text.js';
import { tidyContent } from '../../content/tidy.js';
import { type BankLanguage, type ShownDetails, shownDetails } from '../../details.js';
import { QuestionFault } from '../../fault.js';
import { messages as quizMessages } from '../../messages.js';
import { choiceSchema, optionName, optionsFault } from '../choice/kind.js';
import { orderOf } from '../choice/order.js';
import { type AskedKind, type OptionNames, partsOf, type Response } from '../kind.js';

export const messages = new Catalogue('kind-multiple');

/** `right` indexes `options`, in ascending order. */
export const multipleSchema = choiceSchema.extend({ kind: z.literal('multiple'), right: z.array(z.int()) });
export type Multiple = z.infer<typeof multipleSchema>;
export type ShownMultiple = ShownDetails & Pick<Multiple, 'kind' | 'options'>;

function deal(question: Multiple, _language: BankLanguage, random: Random): Multiple {
  const order = orderOf(question.options.map(plainText), question.keepOrder, random);
  return {
    ...question,
    options: order.map((index) => itemAt(question.options, index)),
    right: order.flatMap((index, place) => (question.right.includes(index) ? place : [])),
  };
}

function read({ options }: ShownMultiple, form: Form, names: OptionNames): Response | Refusal {
  const ticked = [...options.keys()].filter((index) => form.list('answer').includes(optionName(index, names)));
  return ticked.length > 0 ? ticked : new Refusal(messages.say('tickOne'), 'answer');
}

/** A wrong tick cancels a right one, so ticking everything does not pay. */
function mark({ right }: Multiple, response: Response): number {
  const ticked = partsOf(response);
  const hits = ticked.filter((option) => right.includes(Number(option))).length;
  return Math.max(0, hits - (ticked.length - hits)) / right.length;
}

/** Several right options. The response lists the indexes ticked. */
export const multiple: AskedKind<Multiple, ShownMultiple> = {
  blank: (details) => ({ kind: 'multiple', ...details, options: [], right: [], keepOrder: false }),
  cleaned: (question) => ({ ...question, options: question.options.map(tidyContent) }),
  faultOf: ({ options, right }) =>
    optionsFault(options, right) ??
    (right.length > 0 ? undefined : new QuestionFault('right', quizMessages.say('noRight'))),
  identity: ({ options }) => options,
  contents: ({ options }) => options,
  listAnswers: ({ options, right }) => options.map((content, index) => ({ content, isRight: right.includes(index) })),
  summary: ({ options, right }) => ({
    options: options.map(plainText),
    answer: right.map((index) => plainText(itemAt(options, index))),
  }),
  deal,
  show: (question) => ({ kind: 'multiple', ...shownDetails(question), options: question.options }),
  options: () => [],
  read,
  mark,
  parts: ({ options, right }) =>
    options.map((_, option) => ({
      valueIn: (response) => Number(partsOf(response).includes(option)),
      isRight: (ticked) => ticked === Number(right.includes(option)),
    })),
  rightResponse: ({ right }) => right,
  // Sorted, so that the same ticks read the same however the options were shuffled.
  inWords: ({ options }, response) =>
    joinContent(
      partsOf(response)
        .map((index) => itemAt(options, Number(index)))
        .sort((one, other) => plainText(one).localeCompare(plainText(other))),
      '; ',
    ),
};
