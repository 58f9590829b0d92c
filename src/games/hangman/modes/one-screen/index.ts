import type { ClassMode } from '../../../../school/rooms/class-mode.js';
import { oneScreenMode } from '../../../../school/rooms/one-screen/mode.js';
import { setupOptions } from '../../web/present.js';
import { views as gameViews } from '../../web/views.js';
import { messages as classMessages } from '../class/rules/messages.js';
import { DEFAULT_WORDS, MOST_WORDS, readSetup } from '../class/web/forms.js';
import { views as classViews } from '../class/web/views.js';
import { teamHangman } from './rules/game.js';
import { messages } from './rules/messages.js';
import { look } from './web/present.js';

export const oneScreenHangmanMode: ClassMode = oneScreenMode({
  ...look,
  oneScreenOf: 'hangman-class',
  rules: teamHangman,
  title: messages.say('title'),
  blurb: messages.say('blurb'),
  bank: { use: 'words', none: classMessages.say('noBank') },
  setupFields: (language, isTicked) =>
    classViews.template('fields', {
      isTicked,
      most: MOST_WORDS,
      count: DEFAULT_WORDS,
      common: gameViews.template('class-fields', setupOptions(language)),
    }),
  readSetup(visit, given) {
    const terms = readSetup(visit, given);
    return Array.isArray(terms) ? terms : { terms, seconds: null };
  },
  addActions(pages) {
    // Letters may be typed faster than the screen follows, so a move names its word and not its step.
    pages.action('guess', ({ form }) => ({
      step: null,
      move: { kind: 'guess', number: form.wholeNumber('number'), letter: form.text('letter') },
    }));
    pages.action('next', ({ form }) => ({ step: null, move: { kind: 'next', number: form.wholeNumber('number') } }));
  },
});
