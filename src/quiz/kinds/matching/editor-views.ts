import type { Form } from '../../../lib/form.js';
import { Refusal } from '../../../lib/refusal.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { clean } from '../../content/tidy.js';
import { fromTyped } from '../../content/typed.js';
import { type Details, LONGEST } from '../../details.js';
import { textFault } from '../../fault.js';
import { messages as quizMessages } from '../../messages.js';
import { cellOf, filledRows, type Rows, rowsOf, type TypedCell, typedCell } from '../editor-rows.js';
import type { KindEditor } from '../kind-editor-views.js';
import { type Matching, MOST_PAIRS, messages } from './kind.js';

interface Models {
  fields: { rows: { prompt: TypedCell; match: string }[]; canGrow: boolean };
}

export const views = new ViewFolder('quiz/kinds/matching/editor', messages, models<Models>());

function pairRows({ pairs, decoys }: Matching, form: Form): Rows {
  return rowsOf(form, 'prompt', { filled: pairs.length + decoys.length, fewest: 4, most: MOST_PAIRS });
}

/** A match with no prompt is a decoy. Each row is checked here, where its number on the page is known. */
function readEditor(form: Form, details: Details): Matching | Refusal {
  const question: Matching = { kind: 'matching', ...details, pairs: [], decoys: [] };
  for (const row of filledRows(form, 'prompt', 'match')) {
    const prompt = fromTyped(cellOf(form, 'prompt', row), form);
    const match = clean(cellOf(form, 'match', row));
    if (match === '') return new Refusal(messages.say('halfPair', { number: row + 1 }), `match-${row}`);
    const fault = textFault('prompt', prompt, LONGEST.option) ?? textFault('match', match, LONGEST.option);
    if (fault) return new Refusal(fault.reason, `${fault.field}-${row}`);
    if (prompt === '') question.decoys.push(match);
    else question.pairs.push({ prompt, match });
  }
  return question;
}

export const matchingEditor: KindEditor<Matching> = {
  labels: () => ({ name: messages.say('name'), add: messages.say('add'), text: quizMessages.say('question') }),
  editing: (question, form) => {
    const { indexes, canGrow } = pairRows(question, form);
    const matches = [...question.pairs.map(({ match }) => match), ...question.decoys];
    const rows = indexes.map((row) => ({
      prompt: typedCell(question.pairs[row]?.prompt, cellOf(form, 'prompt', row)),
      match: matches[row] ?? '',
    }));
    return views.template('fields', { rows, canGrow });
  },
  contentFields: (question, form) =>
    pairRows(question, form).indexes.map((index) => ({
      name: 'prompt',
      index,
      label: messages.say('prompt', { number: index + 1 }),
    })),
  readEditor,
  fieldOf: ({ field, part }) => (part === null ? field : `${field}-${part}`),
};
