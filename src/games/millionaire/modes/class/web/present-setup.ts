import type { Renderable } from '../../../../../web/render/context.js';
import { RUNGS } from '../../../rules/ladder.js';
import { views as gameViews } from '../../../web/views.js';
import { MOST_QUESTIONS } from './forms.js';
import { views } from './views.js';

/** The fields that `readSetup` reads, which the climb and the one-screen game share with the class quiz. */
export function quizFields(choices: { isTicked: boolean; hasClock: boolean }): Renderable {
  const lifelines = gameViews.template('lifelines-field', null);
  return views.template('fields', { ...choices, count: RUNGS, most: MOST_QUESTIONS, lifelines });
}
