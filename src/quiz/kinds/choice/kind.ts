import * as z from 'zod';
import type { Random } from '../../../engine/random.js';
import type { Form } from '../../../lib/form.js';
import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { itemAt } from '../../../lib/lists.js';
import { Refusal } from '../../../lib/refusal.js';
import { type Content, contentSchema } from '../../content/content.js';
import { plainText } from '../../content/plain-text.js';
import { tidyContent } from '../../content/tidy.js';
import { type BankLanguage, detailsSchema, LONGEST, type ShownDetails, shownDetails } from '../../details.js';
import { QuestionFault, textFault } from '../../fault.js';
import { messages as quizMessages } from '../../messages.js';
import type { AskedKind, OptionNames, Response } from '../kind.js';
import { orderOf } from './order.js';

export const messages = new Catalogue('kind-choice');

const FEWEST_OPTIONS = 2;
export const OPTION_LETTERS = 'ABCDEFGHIJ';
export const MOST_OPTIONS: number = OPTION_LETTERS.length;

/** `right` indexes `options`. `keepOrder` is for options that must not be shuffled. */
export const choiceSchema = z.object({
  kind: z.literal('choice'),
  ...detailsSchema.shape,
  options: z.array(contentSchema),
  right: z.int(),
  keepOrder: z.boolean(),
});
export type Choice = z.infer<typeof choiceSchema>;
export type ShownChoice = ShownDetails & Pick<Choice, 'kind' | 'options'>;

export function letterOf(option: number): string {
  return OPTION_LETTERS.charAt(option);
}

/** The value that a form posts for an option. */
export function optionName(option: number, names: OptionNames): string {
  return names === 'letters' ? letterOf(option) : String(option);
}

/** Case and accents tell options apart, or no question could be about spelling. */
export function optionsFault(options: Content[], right: number[]): QuestionFault | undefined {
  const count = options.length;
  if (count < FEWEST_OPTIONS || count > MOST_OPTIONS) {
    return new QuestionFault(
      'options',
      messages.say('optionCount', { count, fewest: FEWEST_OPTIONS, most: MOST_OPTIONS }),
    );
  }
  if (right.some((index) => options[index] === undefined))
    return new QuestionFault('right', quizMessages.say('noRight'));
  const written = options.map((option) => JSON.stringify(option));
  for (const [index, option] of options.entries()) {
    const letter = letterOf(index);
    if (option === '') return new QuestionFault('options', messages.say('emptyOption', { letter }), index);
    const first = written.indexOf(itemAt(written, index));
    if (first < index) {
      const reason =
        right.includes(first) !== right.includes(index)
          ? messages.say('rightIsWrong')
          : messages.say('repeatedOption', { letter });
      return new QuestionFault('options', reason, index);
    }
    const fault = textFault('options', option, LONGEST.option, index);
    if (fault) return fault;
  }
  return undefined;
}

function deal(question: Choice, _language: BankLanguage, random: Random): Choice {
  const order = orderOf(question.options.map(plainText), question.keepOrder, random);
  return {
    ...question,
    options: order.map((index) => itemAt(question.options, index)),
    right: order.indexOf(question.right),
    // A missed question is dealt again from this copy, and options that stand as written then stay so.
    keepOrder: order.every((index, place) => index === place),
  };
}

function read({ options }: ShownChoice, form: Form, names: OptionNames): Response | Refusal {
  const last = options.length - 1;
  if (names === 'numbers') return form.wholeNumber('answer', 0, last) ?? new Refusal(messages.say('chooseOption'));
  const option = options.findIndex((_, index) => letterOf(index) === form.text('answer').trim().toUpperCase());
  return option === -1 ? new Refusal(messages.say('notAnOption', { last: letterOf(last) })) : option;
}

/** One right option among two to ten. The response is an option's index. */
export const choice: AskedKind<Choice, ShownChoice> = {
  blank: (details) => ({ kind: 'choice', ...details, options: [], right: -1, keepOrder: false }),
  cleaned: (question) => ({ ...question, options: question.options.map(tidyContent) }),
  faultOf: ({ options, right }) => optionsFault(options, [right]),
  identity: ({ options }) => options,
  contents: ({ options }) => options,
  listAnswers: ({ options, right }) => options.map((content, index) => ({ content, isRight: index === right })),
  summary: ({ options, right }) => ({ options: options.map(plainText), answer: plainText(itemAt(options, right)) }),
  deal,
  show: (question) => ({ kind: 'choice', ...shownDetails(question), options: question.options }),
  options: ({ options }) => options,
  read,
  mark: ({ right }, response) => Number(response === right),
  parts: () => [],
  rightResponse: ({ right }) => right,
  inWords: ({ options }, response) => options[Number(response)] ?? '',
};
