import type { Form } from '../../../lib/form.js';
import { decimalMarkOf } from '../../../lib/i18n/format.js';
import { Refusal } from '../../../lib/refusal.js';
import type { Renderable } from '../../../web/render/context.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { BankLanguage, Details } from '../../details.js';
import { messages as quizMessages } from '../../messages.js';
import { creditAt, creditRefusal, percentText, readKeyNumber } from '../editor-numbers.js';
import { cellOf, filledRows, rowsOf } from '../editor-rows.js';
import type { KindEditor } from '../kind-editor-views.js';
import { messages, type Numeric } from './kind.js';

const MOST_ROWS = 20;

interface Models {
  fields: { rows: Record<'value' | 'tolerance' | 'credit', string>[]; unit: string; canGrow: boolean };
}

export const views = new ViewFolder('quiz/kinds/numeric/editor', messages, models<Models>());

function editing({ accepted, unit }: Numeric, form: Form, language: BankLanguage): Renderable {
  const written = (number: number | ''): string => String(number).replace('.', decimalMarkOf(language));
  const { indexes, canGrow } = rowsOf(form, 'answer', { filled: accepted.length, fewest: 1, most: MOST_ROWS });
  const rows = indexes.map((row) => {
    const { value = '', tolerance = 0, credit = 1 } = accepted[row] ?? {};
    return { value: written(value), tolerance: written(tolerance || ''), credit: percentText(credit) };
  });
  return views.template('fields', { rows, unit: unit ?? '', canGrow });
}

function readEditor(form: Form, details: Details): Numeric | Refusal {
  const rows = filledRows(form, 'answer', 'tolerance');
  const question: Numeric = { kind: 'numeric', ...details, accepted: [], unit: form.text('unit') };
  for (const row of rows) {
    const value = readKeyNumber(cellOf(form, 'answer', row));
    const tolerance = readKeyNumber(cellOf(form, 'tolerance', row).replace('±', '').trim() || '0');
    if (!Number.isFinite(value)) return new Refusal(messages.say('badAnswer'), `answer-${row}`);
    if (!Number.isFinite(tolerance) || tolerance < 0)
      return new Refusal(messages.say('badTolerance'), `tolerance-${row}`);
    question.accepted.push({ value, tolerance, credit: creditAt(form, row) });
  }
  const isWinnable = rows.length === 0 || question.accepted.some(({ credit }) => credit === 1);
  return (
    creditRefusal(form, rows) ??
    (isWinnable ? question : new Refusal(messages.say('noFullCredit'), `credit-${rows[0]}`))
  );
}

export const numericEditor: KindEditor<Numeric> = {
  labels: () => ({ name: messages.say('name'), add: messages.say('add'), text: quizMessages.say('question') }),
  editing,
  readEditor,
  fieldOf: ({ field }) => (field === 'answer' ? 'answer-0' : field),
};
