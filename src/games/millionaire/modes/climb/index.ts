import { type ClassMode, classMode } from '../../../../school/rooms/class-mode.js';
import { RUNGS } from '../../rules/ladder.js';
import { readMove } from '../../web/forms.js';
import { views as gameViews, section } from '../../web/views.js';
import { MOST_QUESTIONS } from '../class/web/forms.js';
import { views as classViews } from '../class/web/views.js';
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
  setupFields: (_language, _pupils, isTicked) =>
    classViews.template('fields', {
      isTicked,
      hasClock: false,
      count: RUNGS,
      most: MOST_QUESTIONS,
      lifelines: gameViews.template('lifelines-field', null),
    }),
  readSetup,
  present,
  addActions(pages) {
    for (const kind of ['answer', 'lifeline', 'next'] as const) pages.action(kind, ({ form }) => readMove(kind, form));
    pages.action('finish', () => ({ kind: 'finish' }));
  },
});
