import { Refusal } from '../../../../lib/refusal.js';
import type { ClassMode } from '../../../../school/rooms/class-mode.js';
import { addQuestionActions, oneScreenMode, stepIn } from '../../../../school/rooms/one-screen/mode.js';
import { RUNGS } from '../../rules/ladder.js';
import { LIFELINES } from '../../rules/lifelines.js';
import { messages as gameMessages } from '../../rules/messages.js';
import { views as gameViews } from '../../web/views.js';
import { MOST_QUESTIONS, readSetup } from '../class/web/forms.js';
import { views as classViews } from '../class/web/views.js';
import { teamQuiz } from './rules/game.js';
import { messages } from './rules/messages.js';
import { look } from './web/present.js';

export const oneScreenQuizMode: ClassMode = oneScreenMode({
  ...look,
  oneScreenOf: 'millionaire-class',
  rules: teamQuiz,
  title: messages.say('title'),
  blurb: messages.say('blurb'),
  bank: { use: 'cards' },
  setupFields: (_language, isTicked) =>
    classViews.template('fields', {
      isTicked,
      hasClock: true,
      count: RUNGS,
      most: MOST_QUESTIONS,
      lifelines: gameViews.template('lifelines-field', null),
    }),
  readSetup(visit, given) {
    const setup = readSetup(visit, given);
    if (Array.isArray(setup)) return setup;
    const { questions, language, withoutLifelines, seconds } = setup;
    return { terms: { questions, language, hasLifelines: !withoutLifelines }, seconds };
  },
  addActions(pages) {
    addQuestionActions(pages, 'question');
    pages.action('lifeline', ({ form }) => {
      const lifeline = form.oneOf('lifeline', LIFELINES);
      if (!lifeline) return new Refusal(gameMessages.say('notALifeline'));
      return { step: stepIn(form, 'question'), move: { kind: 'lifeline', lifeline } };
    });
  },
});
