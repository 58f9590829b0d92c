import { Refusal } from '../../../../lib/refusal.js';
import type { ClassMode } from '../../../../school/rooms/class-mode.js';
import { addQuestionActions, oneScreenMode, stepIn } from '../../../../school/rooms/one-screen/mode.js';
import { LIFELINES } from '../../rules/lifelines.js';
import { messages as gameMessages } from '../../rules/messages.js';
import { readSetup } from '../class/web/forms.js';
import { quizFields } from '../class/web/present-setup.js';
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
  setupFields: (_language, isTicked) => quizFields({ isTicked, hasClock: true }),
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
