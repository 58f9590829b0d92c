import { type ClassMode, classMode } from '../../../../school/rooms/class-mode.js';
import { addBetRoutes } from '../../web/bet-routes.js';
import { section } from '../../web/views.js';
import { rouletteLab } from './rules/game.js';
import { messages } from './rules/messages.js';
import { POINTS, readSetup, readSimulation, readTab } from './web/forms.js';
import { present } from './web/present.js';
import { views } from './web/views.js';

export const rouletteLabMode: ClassMode = classMode({
  rules: rouletteLab,
  section,
  title: messages.say('title'),
  blurb: messages.say('blurb'),
  goodFor: messages.say('goodFor'),
  setupFields: () => views.template('fields', POINTS),
  readSetup,
  present,
  addActions(pages, { router, pattern }) {
    addBetRoutes(router, pattern, pages);
    pages
      .action('ready', ({ form }) => ({
        type: 'ready',
        round: form.wholeNumber('round'),
        isReady: form.text('ready') !== 'no',
      }))
      .action('spin', ({ form }) => ({ type: 'spin', round: form.wholeNumber('round') }))
      .action('continue', ({ form }) => ({ type: 'continue', round: form.wholeNumber('round') }))
      .action('show', readTab)
      .action('simulate', readSimulation);
  },
});
