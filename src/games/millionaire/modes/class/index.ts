import { readRuling } from '../../../../quiz/ruling.js';
import { type ClassMode, classMode } from '../../../../school/rooms/class-mode.js';
import { readMove, readPress } from '../../web/forms.js';
import { section } from '../../web/views.js';
import { classQuiz } from './rules/game.js';
import { messages } from './rules/messages.js';
import { MOST_QUESTIONS, readPlayedFor, readSetup } from './web/forms.js';
import { present } from './web/present.js';
import { quizFields } from './web/present-setup.js';
import { views } from './web/views.js';

export const quizMode: ClassMode = classMode({
  rules: classQuiz,
  section,
  title: messages.say('title'),
  blurb: messages.say('blurb'),
  goodFor: messages.say('goodFor'),
  picture: 'pictures/modes/millionaire-class.svg',
  bank: { use: 'cards' },
  // The bank of missed questions has the most missed first.
  replaysMissed: { count: String(MOST_QUESTIONS), order: 'bank' },
  setupFields: (_language, _pupils, isTicked) =>
    views.template('stakes-fields', quizFields({ isTicked, hasClock: true })),
  readSetup(visit, given) {
    const setup = readSetup(visit, given);
    return Array.isArray(setup) ? setup : { ...setup, ...readPlayedFor(visit.form) };
  },
  present,
  addActions(pages) {
    for (const kind of ['answer', 'lifeline', 'next'] as const) pages.action(kind, ({ form }) => readMove(kind, form));
    pages.action('reveal', ({ form }) => readPress('reveal', form));
    pages.action('rule', ({ form }) => readRuling(form));
  },
});
