import { type ClassMode, classMode } from '../../../../school/rooms/class-mode.js';
import { readMove } from '../../web/forms.js';
import { section } from '../../web/views.js';
import { quizFields } from '../class/web/present-setup.js';
import { classClimb } from './rules/game.js';
import { messages } from './rules/messages.js';
import { readSetup } from './web/forms.js';
import { present } from './web/present.js';

export const climbMode: ClassMode = classMode({
  rules: classClimb,
  section,
  title: messages.say('title'),
  blurb: messages.say('blurb'),
  goodFor: messages.say('goodFor'),
  picture: 'pictures/modes/millionaire-climb.svg',
  bank: { use: 'cards' },
  setupFields: (_language, _pupils, isTicked) => quizFields({ isTicked, hasClock: false }),
  readSetup,
  present,
  addActions(pages) {
    for (const kind of ['answer', 'lifeline', 'next'] as const) pages.action(kind, ({ form }) => readMove(kind, form));
    pages.action('finish', () => ({ kind: 'finish' }));
  },
});
