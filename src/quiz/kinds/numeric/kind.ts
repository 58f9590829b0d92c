import * as z from 'zod';
import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { Refusal } from '../../../lib/refusal.js';
import { clean } from '../../content/tidy.js';
import { detailsSchema, LONGEST, type ShownDetails, shownDetails } from '../../details.js';
import { exceeds, QuestionFault, textFault } from '../../fault.js';
import { messages as quizMessages } from '../../messages.js';
import type { AskedKind, Response } from '../kind.js';
import {
  decimalText,
  markNumeric,
  type NumericRule,
  numberText,
  numericPart,
  numericRuleSchema,
  readNumber,
  rightNumber,
  writtenIn,
} from './marking.js';

export const messages = new Catalogue('kind-numeric');

export const numericSchema = z.object({
  kind: z.literal('numeric'),
  ...detailsSchema.shape,
  ...numericRuleSchema.shape,
});
export type Numeric = z.infer<typeof numericSchema>;
export type ShownNumeric = ShownDetails & Pick<Numeric, 'kind' | 'unit'>;

const LONGEST_UNIT = 30;

export function numericFault(rule: NumericRule): QuestionFault | undefined {
  if (!rightNumber(rule)) return new QuestionFault('answer', quizMessages.say('noAnswer'));
  if (rule.accepted.some(({ value }) => !Number.isFinite(value)))
    return new QuestionFault('answer', messages.say('badAnswer'));
  if (rule.accepted.some(({ tolerance }) => !Number.isFinite(tolerance) || tolerance < 0)) {
    return new QuestionFault('tolerance', messages.say('badTolerance'));
  }
  return textFault('unit', rule.unit, LONGEST_UNIT);
}

/** What is no number is refused, and so costs nothing. */
export function readTypedNumber(text: string, field: string): string | Refusal {
  const typed = clean(text);
  return !exceeds(typed, LONGEST.answer) && readNumber(typed) ? typed : new Refusal(messages.say('notANumber'), field);
}

function listed(question: Numeric): string {
  const tolerance = rightNumber(question)?.tolerance;
  return tolerance
    ? `${numberText(question)} ± ${decimalText(tolerance, question.decimalMark, 12)}`
    : numberText(question);
}

/** A number, right within a tolerance. The response is the text given. */
export const numeric: AskedKind<Numeric, ShownNumeric> = {
  blank: (details) => ({ kind: 'numeric', ...details, accepted: [], unit: null }),
  cleaned: (question) => ({ ...question, unit: clean(question.unit ?? '') || null }),
  faultOf: numericFault,
  identity: ({ accepted }) => accepted.map(({ value }) => value),
  contents: (question) => [numberText(question)],
  listAnswers: (question, language) => [{ content: listed(writtenIn(question, language)), isRight: true }],
  summary: (question) => ({
    options: [],
    answer: rightNumber(question)?.value,
    tolerance: rightNumber(question)?.tolerance,
    unit: question.unit,
  }),
  deal: (question, language) => writtenIn(question, language),
  show: (question) => ({ kind: 'numeric', ...shownDetails(question), unit: question.unit }),
  options: () => [],
  read: (_shown, form) => readTypedNumber(form.text('answer'), 'answer'),
  mark: (question, response: Response) => markNumeric(question, String(response)),
  parts: (question) => [numericPart(question)],
  rightResponse: numberText,
  inWords: (_shown, response) => String(response),
};
