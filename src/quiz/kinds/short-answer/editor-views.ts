import type { Form } from '../../../lib/form.js';
import { Refusal } from '../../../lib/refusal.js';
import type { Renderable } from '../../../web/render/context.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { clean } from '../../content/tidy.js';
import { type Details, LONGEST } from '../../details.js';
import { textFault } from '../../fault.js';
import { messages as quizMessages } from '../../messages.js';
import { creditAt, creditRefusal, percentText } from '../editor-numbers.js';
import { cellOf, filledRows, rowsOf } from '../editor-rows.js';
import type { KindEditor } from '../kind-editor-views.js';
import { messages, ruleOf, type ShortAnswer } from './kind.js';
import { literally, markTyped, type TypedRule } from './marking.js';

const MOST_ROWS = 40;

interface Models {
  fields: { answer: string; isTyped: boolean; others: Models['others'] | null };
  others: { rows: { text: string; credit: string }[]; isCaseSensitive: boolean; canGrow: boolean };
}

export const views = new ViewFolder('quiz/kinds/short-answer/editor', messages, models<Models>());

/** The answer itself is accepted first, unless the others already take it as right. */
function withAnswer(answer: string, others: TypedRule): TypedRule {
  if (markTyped(others, answer) === 1) return others;
  return { ...others, accepted: [{ text: literally(answer), credit: 1 }, ...others.accepted] };
}

/** The accepted answers, less the first if `withAnswer` would put it back. */
function othersOf(question: ShortAnswer): TypedRule['accepted'] {
  const rule = ruleOf(question);
  const [first, ...rest] = rule.accepted;
  const isImplied = first?.text === literally(question.answer) && first.credit === 1;
  const comesBack = withAnswer(question.answer, { ...rule, accepted: rest }).accepted.length > rest.length;
  return isImplied && comesBack ? rest : rule.accepted;
}

function editing(question: ShortAnswer, form: Form): Renderable {
  const { answer, typed } = question;
  const others = typed?.accepted.length ? othersOf(question) : [];
  const { indexes, canGrow } = rowsOf(form, 'accepted', { filled: others.length, fewest: 2, most: MOST_ROWS });
  const rows = indexes.map((row) => ({ text: others[row]?.text ?? '', credit: percentText(others[row]?.credit ?? 1) }));
  const hasOthers = typed !== undefined || form.has('typed') || form.has('accepted');
  return views.template('fields', {
    answer,
    isTyped: typed !== undefined,
    others: hasOthers ? { rows, canGrow, isCaseSensitive: typed?.isCaseSensitive ?? false } : null,
  });
}

function readEditor(form: Form, details: Details, before: ShortAnswer): ShortAnswer | Refusal {
  const word: ShortAnswer = { kind: 'short-answer', ...details, answer: clean(form.text('answer')) };
  if (!form.has('typed')) return word;
  const rows = filledRows(form, 'accepted');
  const others: TypedRule = { accepted: [], isCaseSensitive: form.has('case') };
  for (const row of rows) {
    const text = clean(cellOf(form, 'accepted', row));
    const isImported = before.typed?.accepted.some((known) => known.text === text);
    const fault = isImported ? undefined : textFault('accepted', text, LONGEST.answer);
    if (fault) return new Refusal(fault.reason, `accepted-${row}`);
    others.accepted.push({ text, credit: creditAt(form, row) });
  }
  return creditRefusal(form, rows) ?? { ...word, typed: withAnswer(word.answer, others) };
}

export const shortAnswerEditor: KindEditor<ShortAnswer> = {
  labels: ({ typed }) =>
    typed
      ? { name: messages.say('typedName'), add: messages.say('addTyped'), text: quizMessages.say('question') }
      : { name: messages.say('name'), add: messages.say('add'), text: messages.say('clue') },
  editing,
  readEditor,
};
