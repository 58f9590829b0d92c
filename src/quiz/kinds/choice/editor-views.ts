import type { Form } from '../../../lib/form.js';
import type { Renderable } from '../../../web/render/context.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { fromTyped } from '../../content/typed.js';
import type { QuestionFault } from '../../fault.js';
import { messages as quizMessages } from '../../messages.js';
import { cellOf, filledRows, type Rows, rowsOf, type TypedCell, typedCell } from '../editor-rows.js';
import type { ContentField, KindEditor } from '../kind-editor-views.js';
import { type Choice, letterOf, MOST_OPTIONS, messages } from './kind.js';

/** A list as `right` gives checkboxes. */
type Options = Pick<Choice, 'options' | 'keepOrder'> & { right: number | number[] };

interface Models {
  fields: Omit<Options, 'options'> & { options: (TypedCell & { letter: string })[]; canGrow: boolean };
}

export const views = new ViewFolder('quiz/kinds/choice/editor', messages, models<Models>());

function optionRows({ options }: Options, form: Form): Rows {
  return rowsOf(form, 'option', { filled: options.length, fewest: 6, most: MOST_OPTIONS });
}

function editing(question: Options, form: Form): Renderable {
  const { indexes, canGrow } = optionRows(question, form);
  const options = indexes.map((row) => ({
    letter: letterOf(row),
    ...typedCell(question.options[row], cellOf(form, 'option', row)),
  }));
  return views.template('fields', { ...question, options, canGrow });
}

function contentFields(question: Options, form: Form): ContentField[] {
  return optionRows(question, form).indexes.map((index) => ({
    name: 'option',
    index,
    label: messages.say('option', { letter: letterOf(index) }),
  }));
}

function fieldOf({ field, part }: QuestionFault, form: Form): string {
  if (field !== 'options') return field;
  const filled = filledRows(form, 'option');
  return `option-${filled[part ?? -1] ?? form.list('option').findIndex((_, row) => !filled.includes(row))}`;
}

/** Options left empty are not options. `ticked` indexes the others, and has -1 for a tick on an empty one. */
export function readOptions(form: Form): Pick<Choice, 'options' | 'keepOrder'> & { ticked: number[] } {
  const rows = filledRows(form, 'option');
  return {
    options: rows.map((row) => fromTyped(cellOf(form, 'option', row), form)),
    ticked: [...new Set(form.list('right').map((ticked) => rows.map(String).indexOf(ticked)))],
    keepOrder: form.has('keep-order'),
  };
}

/** What the editors of one right option and of several have in common. */
export const optionsEditor: Omit<KindEditor<Options>, 'labels' | 'readEditor'> = {
  editing,
  contentFields,
  fieldOf,
  tags: ({ keepOrder }) => (keepOrder ? [messages.say('fixedOrder')] : []),
};

export const choiceEditor: KindEditor<Choice> = {
  ...optionsEditor,
  labels: () => ({ name: messages.say('name'), add: messages.say('add'), text: quizMessages.say('question') }),
  readEditor: (form, details) => {
    const { options, ticked, keepOrder } = readOptions(form);
    return { kind: 'choice', ...details, options, right: ticked[0] ?? -1, keepOrder };
  },
};
