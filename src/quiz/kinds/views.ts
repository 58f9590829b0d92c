import type { Renderable } from '../../web/render/context.js';
import { rightResponse } from '../answering.js';
import { ruledParts } from '../parts.js';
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
export function renderRevealing(model: Omit<Revealing<Dealt>, 'parts' | 'right'>): Renderable {
  const { question } = model;
  return ASKED_VIEWS[question.kind].revealing({
    ...model,
    parts: ruledParts(question),
    right: rightResponse(question),
  });
}

/** The game then leaves its own copy of the text to screen readers, which need it whole before the controls. */
export function formHoldsText(shown: Shown, canAnswer: boolean): boolean {
  return canAnswer && ASKED_VIEWS[shown.kind].holdsText === true;
}
