import { type ClassMode, classMode } from '../../../../school/rooms/class-mode.js';
import type { Visit } from '../../../../web/http/visit.js';
import type { MatchView } from '../../../../web/matches/match-view.js';
import { readArrangement, readLayer, readShot } from '../../web/forms.js';
import { botOptions, spaceFields } from '../../web/present-setup.js';
import { views as gameViews, section } from '../../web/views.js';
import { classBattleship } from './rules/game.js';
import { messages } from './rules/messages.js';
import type { View } from './rules/view.js';
import { readSetup } from './web/forms.js';
import { present } from './web/present.js';
import { views } from './web/views.js';

function layerShown({ query }: Visit, { view }: MatchView<View>): number {
  return (view.for === 'pupil' && readLayer(query, view.duel.space)) || 0;
}

export const battleshipClassMode: ClassMode = classMode({
  rules: classBattleship,
  section,
  title: section.title,
  blurb: messages.say('blurb'),
  goodFor: messages.say('goodFor'),
  bank: { use: 'cards', none: messages.say('noBank') },
  setupFields: (language) =>
    views.template('fields', { space: gameViews.template('space', spaceFields(language)), bots: botOptions(language) }),
  readSetup,
  present,
  addActions(pages) {
    pages
      .action('place', (visit, getMatch) => readArrangement(visit.form, layerShown(visit, getMatch())))
      .action('fire', (visit, getMatch) => readShot(visit.form, layerShown(visit, getMatch())))
      .action('answer', ({ form }) => ({
        kind: 'answer',
        number: form.wholeNumber('number'),
        form,
      }))
      .action('continue', () => ({ kind: 'continue' }))
      .action('new-rival', () => ({ kind: 'new-rival' }))
      .action('return', () => ({ kind: 'return' }))
      .action('stand-in', ({ form }) => ({ kind: 'stand-in', pupilId: form.text('pupil') }));
  },
});
