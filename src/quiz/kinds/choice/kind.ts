import { z } from 'zod';
import type { Random } from '../../../engine/random.js';
import type { Form } from '../../../lib/form.js';
import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { itemAt } from '../../../lib/lists.js';
import { Refusal } from '../../../lib/refusal.js';
import type { BankLanguage, ShownDetails } from '../../details.js';
import { detailsSchema, LONGEST, shownDetails } from '../../details.js';
import { clean, QuestionFault, textFault } from '../../fault.js';
import { messages as quizMessages } from '../../messages.js';
import type { AskedKind, OptionNames, Response } from '../kind.js';
import { orderOf } from './order.js';

export const messages = new Catalogue('kind-choice');

const FEWEST_OPTIONS = 2;
export const OPTION_LETTERS = 'ABCDEF';
export const MOST_OPTIONS: number = OPTION_LETTERS.length;

/** `right` indexes `options`. `keepOrder` is for options that must not be shuffled. */
export const choiceSchema = z.object({
  kind: z.literal('choice'),
  ...detailsSchema.shape,
  options: z.array(z.string()),
  right: z.int(),
  keepOrder: z.boolean(),
});
export type Choice = z.infer<typeof choiceSchema>;
export type ShownChoice = ShownDetails & Pick<Choice, 'kind' | 'options'>;

export function letterOf(option: number): string {
  return OPTION_LETTERS.charAt(option);
}

/** Case and accents tell options apart, or no question could be about spelling. */
function faultOf({ options, right }: Choice): QuestionFault | undefined {
  const count = options.length;
  if (count < FEWEST_OPTIONS || count > MOST_OPTIONS) {
    return new QuestionFault(
      'options',
      messages.say('optionCount', { count, fewest: FEWEST_OPTIONS, most: MOST_OPTIONS }),
    );
  }
  if (options[right] === undefined) return new QuestionFault('right', quizMessages.say('noRight'));
  for (const [index, option] of options.entries()) {
    const letter = letterOf(index);
    if (option === '') return new QuestionFault('options', messages.say('emptyOption', { letter }), index);
    if (options.indexOf(option) < index) {
      const reason =
        option === options[right] ? messages.say('rightIsWrong') : messages.say('repeatedOption', { letter });
      return new QuestionFault('options', reason, index);
    }
    const fault = textFault('options', option, LONGEST.option, index);
    if (fault) return fault;
  }
  return undefined;
}

function deal(question: Choice, _language: BankLanguage, random: Random): Choice {
  const order = orderOf(question.options, question.keepOrder, random);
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

/** One right option among two to six. The response is an option's index. */
export const choice: AskedKind<Choice, ShownChoice> = {
  blank: (details) => ({ kind: 'choice', ...details, options: [], right: -1, keepOrder: false }),
  cleaned: (question) => ({ ...question, options: question.options.map(clean) }),
  faultOf,
  identity: ({ options }) => options,
  texts: ({ options }) => options,
  listAnswers: ({ options, right }) => options.map((text, index) => ({ text, isRight: index === right })),
  summary: ({ options, right }) => ({ options, answer: options[right] }),
  deal,
  show: (question) => ({ kind: 'choice', ...shownDetails(question), options: question.options }),
  options: ({ options }) => options,
  read,
  mark: ({ right }, response) => Number(response === right),
  rightResponse: ({ right }) => right,
  inWords: ({ options }, response) => ({ letter: letterOf(Number(response)), text: options[Number(response)] ?? '' }),
};
