import type { Form } from '../../../lib/form.js';
import { itemAt, percentsOf } from '../../../lib/lists.js';
import type { Renderable } from '../../../web/render/context.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { Content } from '../../content/content.js';
import { clean } from '../../content/tidy.js';
import { fromTyped, toTyped } from '../../content/typed.js';
import { renderInline } from '../../content/views.js';
import type { BankLanguage } from '../../details.js';
import type { QuestionFault } from '../../fault.js';
import { messages as quizMessages } from '../../messages.js';
import type { Answering, AskedKindViews, Look, Revealing } from '../kind-views.js';
import type { Choice, ShownChoice } from './kind.js';
import { letterOf, MOST_OPTIONS, messages, OPTION_LETTERS } from './kind.js';

interface OptionModel {
  index: number;
  letter: string;
  text: Renderable;
  mark: '' | 'removed' | 'chosen' | 'right' | 'wrong';
  /** `share` is in percent. */
  votes?: { count: number; share: number };
}

interface Options {
  options: OptionModel[];
  language: BankLanguage;
  look: Look;
  canAnswer: boolean;
}

interface Models {
  buttons: Options;
  list: Options;
  editor: {
    options: string[];
    right: number | number[];
    keepOrder: boolean;
    letters: { value: number; label: string }[];
  };
}

export const views = new ViewFolder('quiz/kinds/choice', messages, models<Models>());

function renderOptions(model: Options): Renderable {
  return views.template(model.canAnswer || model.look.list === undefined ? 'buttons' : 'list', model);
}

function answering({ shown, response, removed, among, ...model }: Answering<ShownChoice>): Renderable {
  const options = (among ?? [...shown.options.keys()]).map((index): OptionModel => {
    const mark = index === response ? 'chosen' : removed?.includes(index) ? 'removed' : '';
    return { index, letter: letterOf(index), text: renderInline(itemAt(shown.options, index)), mark };
  });
  return renderOptions({ ...model, options });
}

function revealing({ question, response, removed, votes, language, look }: Revealing<Choice>): Renderable {
  const markOf = (index: number): OptionModel['mark'] => {
    if (index === question.right) return 'right';
    return index === response ? 'wrong' : removed?.includes(index) ? 'removed' : '';
  };
  const options = question.options.map((text, index) => ({
    index,
    letter: letterOf(index),
    text: renderInline(text),
    mark: markOf(index),
    votes: votes && { count: itemAt(votes, index), share: itemAt(percentsOf(votes), index) },
  }));
  return renderOptions({ options, language, look, canAnswer: false });
}

/** Options left empty are not options. */
export function filledOptions(form: Form): { text: Content; field: number }[] {
  return form.list('option').flatMap((text, field) => (clean(text) ? { text: fromTyped(text, form), field } : []));
}

const USUAL_FIELDS = 6;

/** A list as `right` gives checkboxes. */
export function optionFields({
  options,
  right,
  keepOrder,
}: Pick<Choice, 'options' | 'keepOrder'> & { right: number | number[] }): Renderable {
  const count = options.length < USUAL_FIELDS ? USUAL_FIELDS : MOST_OPTIONS;
  const letters = [...OPTION_LETTERS.slice(0, count)].map((label, value) => ({ value, label }));
  return views.template('editor', { options: options.map(toTyped), right, keepOrder, letters });
}

export function optionFieldOf({ field, part }: QuestionFault, form: Form): string {
  if (field !== 'options') return field;
  return `option-${filledOptions(form)[part ?? -1]?.field ?? form.list('option').findIndex((text) => !clean(text))}`;
}

export const choiceViews: AskedKindViews<Choice, ShownChoice> = {
  labels: { name: messages.say('name'), add: messages.say('add'), text: quizMessages.say('question') },
  answering,
  revealing,
  editing: (question) => optionFields(question),
  readEditor: (form, details) => ({
    kind: 'choice',
    ...details,
    options: filledOptions(form).map(({ text }) => text),
    right: filledOptions(form).findIndex(({ field }) => String(field) === form.text('right')),
    keepOrder: form.has('keep-order'),
  }),
  fieldOf: optionFieldOf,
  tags: ({ keepOrder }) => (keepOrder ? [messages.say('fixedOrder')] : []),
};
