import * as z from 'zod';
import type { Random } from '../../../engine/random.js';
import type { Form } from '../../../lib/form.js';
import { Catalogue } from '../../../lib/i18n/catalogue.js';
import { itemAt, total } from '../../../lib/lists.js';
import { Refusal } from '../../../lib/refusal.js';
import { gapsIn } from '../../content/content.js';
import { clean } from '../../content/tidy.js';
import { type BankLanguage, detailsSchema, LONGEST, type ShownDetails, shownDetails } from '../../details.js';
import { exceeds, QuestionFault, textFault } from '../../fault.js';
import { messages as quizMessages } from '../../messages.js';
import { orderOf } from '../choice/order.js';
import { type AskedKind, type Part, partsOf, type Response } from '../kind.js';
import { numericFault, readTypedNumber } from '../numeric/kind.js';
import { markNumeric, numberText, numericPart, numericRuleSchema, rightNumber, writtenIn } from '../numeric/marking.js';
import { markTyped, modelAnswer, typedPart, typedRuleSchema } from '../short-answer/marking.js';

export const messages = new Catalogue('kind-gaps');

const MOST_GAPS = 60;

/** A gap's share of the credit goes by its `weight`. The options of a choice are plain text, as a list must be. */
const gapSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('typed'), weight: z.number(), ...typedRuleSchema.shape }),
  z.object({ type: z.literal('numeric'), weight: z.number(), ...numericRuleSchema.shape }),
  z.object({
    type: z.literal('choice'),
    weight: z.number(),
    options: z.array(z.object({ text: z.string(), credit: z.number() })),
    keepOrder: z.boolean(),
  }),
]);
export type Gap = z.infer<typeof gapSchema>;

/** The text holds a gap node for each of `gaps`, in the same order. */
export const gapsSchema = z.object({ kind: z.literal('gaps'), ...detailsSchema.shape, gaps: z.array(gapSchema) });
export type Gaps = z.infer<typeof gapsSchema>;

export interface ShownGap {
  type: Gap['type'];
  options: string[];
  unit: string | null;
}
export type ShownGaps = ShownDetails & { kind: 'gaps'; gaps: ShownGap[] };

/** The first answer that earns full credit, or '' if none does. */
function rightText(gap: Gap): string {
  if (gap.type === 'typed') return modelAnswer(gap);
  if (gap.type === 'numeric') return rightNumber(gap) ? numberText(gap) : '';
  return gap.options.find(({ credit }) => credit === 1)?.text ?? '';
}

function markGap(gap: Gap, given: string): number {
  if (gap.type === 'typed') return markTyped(gap, given);
  if (gap.type === 'numeric') return markNumeric(gap, given);
  return gap.options.find(({ text }) => text === given)?.credit ?? 0;
}

function partOf(gap: Gap): Part {
  if (gap.type === 'typed') return typedPart(gap);
  return gap.type === 'numeric' ? numericPart(gap) : { isRight: (value) => markGap(gap, String(value)) === 1 };
}

function cleanedGap(gap: Gap): Gap {
  const cleaned = <Answer extends { text: string }>(answers: Answer[]): Answer[] =>
    answers.map((answer) => ({ ...answer, text: clean(answer.text) }));
  if (gap.type === 'typed') return { ...gap, accepted: cleaned(gap.accepted) };
  return gap.type === 'choice' ? { ...gap, options: cleaned(gap.options) } : gap;
}

function gapFault(gap: Gap, index: number): QuestionFault | undefined {
  const isBroken = rightText(gap) === '' || !(gap.weight > 0) || (gap.type === 'numeric' && numericFault(gap));
  if (isBroken) return new QuestionFault('text', messages.say('noRightAnswer', { number: index + 1 }));
  return textFault('text', rightText(gap), LONGEST.answer);
}

function faultOf({ text, gaps }: Gaps): QuestionFault | undefined {
  const isMarked = gapsIn(text).join() === [...gaps.keys()].join();
  if (gaps.length === 0 || gaps.length > MOST_GAPS || !isMarked)
    return new QuestionFault('text', messages.say('gapCount', { most: MOST_GAPS }));
  return gaps.map(gapFault).find(Boolean);
}

function gapIn(gap: Gap, language: BankLanguage): Gap {
  return gap.type === 'numeric' ? writtenIn(gap, language) : gap;
}

function dealGap(gap: Gap, language: BankLanguage, random: Random): Gap {
  if (gap.type !== 'choice') return gapIn(gap, language);
  const order = orderOf(
    gap.options.map(({ text }) => text),
    gap.keepOrder,
    random,
  );
  return { ...gap, options: order.map((index) => itemAt(gap.options, index)) };
}

function readGap({ type, options }: ShownGap, text: string, part: number): string | Refusal {
  const typed = clean(text);
  if (typed === '') return typed;
  if (type === 'numeric') return readTypedNumber(typed, `part-${part}`);
  const isValid = type === 'choice' ? options.includes(typed) : !exceeds(typed, LONGEST.answer);
  return isValid ? typed : new Refusal(quizMessages.say('typeAnswer', { most: LONGEST.answer }), `part-${part}`);
}

/** A gap may be left empty, and then earns nothing. */
function read({ gaps }: ShownGaps, form: Form): Response | Refusal {
  const parts = gaps.map((gap, part) => readGap(gap, form.list('part')[part] ?? '', part));
  const texts = parts.filter((part) => typeof part === 'string');
  return (
    parts.find((part) => part instanceof Refusal) ??
    (texts.some(Boolean) ? texts : new Refusal(messages.say('fillOne'), 'part-0'))
  );
}

function mark({ gaps }: Gaps, response: Response): number {
  const given = partsOf(response).map(String);
  const earned = gaps.map((gap, part) => (given[part] ? gap.weight * markGap(gap, given[part]) : 0));
  return total(earned) / total(gaps.map(({ weight }) => weight));
}

/** A text with gaps to type or choose. The response lists the text given for each. */
export const gaps: AskedKind<Gaps, ShownGaps> = {
  blank: (details) => ({ kind: 'gaps', ...details, gaps: [] }),
  cleaned: (question) => ({ ...question, gaps: question.gaps.map(cleanedGap) }),
  faultOf,
  identity: (question) => question.gaps.map((gap) => rightText(gapIn(gap, 'en'))),
  contents: (question) => question.gaps.map(rightText),
  listAnswers: (question, language) =>
    question.gaps.map((gap, part) => ({ content: `(${part + 1}) ${rightText(gapIn(gap, language))}`, isRight: true })),
  summary: (question) => ({ options: [], answer: question.gaps.map(rightText) }),
  deal: (question, language, random) => ({
    ...question,
    gaps: question.gaps.map((gap) => dealGap(gap, language, random)),
  }),
  show: (question) => ({
    kind: 'gaps',
    ...shownDetails(question),
    gaps: question.gaps.map((gap) => ({
      type: gap.type,
      options: gap.type === 'choice' ? gap.options.map(({ text }) => text) : [],
      unit: gap.type === 'numeric' ? gap.unit : null,
    })),
  }),
  options: () => [],
  read,
  mark,
  parts: (question) => question.gaps.map(partOf),
  rightResponse: (question) => question.gaps.map(rightText),
  inWords: (_shown, response) =>
    partsOf(response)
      .map((part) => part || '—')
      .join('; '),
};
