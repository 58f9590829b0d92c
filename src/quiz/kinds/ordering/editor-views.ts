import type { Form } from '../../../lib/form.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { fromTyped } from '../../content/typed.js';
import { messages as quizMessages } from '../../messages.js';
import { cellOf, filledRows, type Rows, rowsOf, type TypedCell, typedCell } from '../editor-rows.js';
import type { KindEditor } from '../kind-editor-views.js';
import { MOST_ITEMS, messages, type Ordering } from './kind.js';

interface Models {
  fields: { items: TypedCell[]; canGrow: boolean };
}

export const views = new ViewFolder('quiz/kinds/ordering/editor', messages, models<Models>());

function itemRows({ items }: Ordering, form: Form): Rows {
  return rowsOf(form, 'item', { filled: items.length, fewest: 4, most: MOST_ITEMS });
}

export const orderingEditor: KindEditor<Ordering> = {
  labels: () => ({ name: messages.say('name'), add: messages.say('add'), text: quizMessages.say('question') }),
  editing: (question, form) => {
    const { indexes, canGrow } = itemRows(question, form);
    const items = indexes.map((row) => typedCell(question.items[row], cellOf(form, 'item', row)));
    return views.template('fields', { items, canGrow });
  },
  contentFields: (question, form) =>
    itemRows(question, form).indexes.map((index) => ({
      name: 'item',
      index,
      label: messages.say('item', { number: index + 1 }),
    })),
  readEditor: (form, details) => ({
    kind: 'ordering',
    ...details,
    items: filledRows(form, 'item').map((row) => fromTyped(cellOf(form, 'item', row), form)),
  }),
  fieldOf: ({ field, part }, form) => (part === null ? field : `${field}-${filledRows(form, 'item')[part] ?? 0}`),
};
