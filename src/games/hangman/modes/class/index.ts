import { type ClassMode, classMode } from '../../../../school/rooms/class-mode.js';
import { setupOptions } from '../../web/present.js';
import { views as hangmanViews, section } from '../../web/views.js';
import { classHangman } from './rules/game.js';
import { messages } from './rules/messages.js';
import { DEFAULT_WORDS, MOST_WORDS, readSetup } from './web/forms.js';
import { present } from './web/present.js';
import { views } from './web/views.js';

export const hangmanClassMode: ClassMode = classMode({
  rules: classHangman,
  section,
  title: messages.say('title'),
  blurb: messages.say('blurb'),
  goodFor: messages.say('goodFor'),
  bank: { use: 'words', none: messages.say('noBank') },
  replaysMissed: { count: String(MOST_WORDS) },
  setupFields: (language, _pupils, isTicked) =>
    views.template('fields', {
      isTicked,
      most: MOST_WORDS,
      count: DEFAULT_WORDS,
      common: hangmanViews.template('class-fields', setupOptions(language)),
    }),
  readSetup,
  present,
  addActions(pages) {
    pages
      .action('guess', ({ form }) => ({
        type: 'guess',
        number: form.wholeNumber('number'),
        letter: form.text('letter'),
      }))
      .action('next', ({ form }) => ({ type: 'next', number: form.wholeNumber('number') }));
  },
});
