import type { Renderable } from '../../web/render/context.js';
import { choiceViews } from './choice/views.js';
import { gapsViews } from './gaps/views.js';
import type { Dealt, Question, Shown } from './index.js';
import type { Answering, AskedKindViews, Revealing } from './kind-views.js';
import { matchingViews } from './matching/views.js';
import { multipleViews } from './multiple/views.js';
import { numericViews } from './numeric/views.js';
import { orderingViews } from './ordering/views.js';
import { shortAnswerViews } from './short-answer/views.js';

const ASKED_VIEWS: Record<Dealt['kind'], AskedKindViews<Question, Shown>> = {
  choice: choiceViews,
  'short-answer': shortAnswerViews,
  numeric: numericViews,
  multiple: multipleViews,
  matching: matchingViews,
  ordering: orderingViews,
  gaps: gapsViews,
};

/** The controls by which an open question is answered. */
export function renderAnswering(model: Answering<Shown>): Renderable {
  return ASKED_VIEWS[model.shown.kind].answering(model);
}

/** What takes their place once it is closed. */
export function renderRevealing(model: Revealing<Dealt>): Renderable {
  return ASKED_VIEWS[model.question.kind].revealing(model);
}
