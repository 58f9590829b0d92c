import { itemAt, percentsOf } from '../../../lib/lists.js';
import type { Renderable } from '../../../web/render/context.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { renderInline } from '../../content/views.js';
import type { BankLanguage } from '../../details.js';
import type { Answering, AskedKindViews, Look, Revealing } from '../kind-views.js';
import { type Choice, letterOf, messages, type ShownChoice } from './kind.js';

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

export const choiceViews: AskedKindViews<Choice, ShownChoice> = {
  answering,
  revealing,
};
