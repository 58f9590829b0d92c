import { range } from '../../../../lib/lists.js';
import { Refusal } from '../../../../lib/refusal.js';
import type { ClassMode } from '../../../../school/rooms/class-mode.js';
import { addQuestionActions, oneScreenMode, stepIn } from '../../../../school/rooms/one-screen/mode.js';
import { SMALLEST_SIZE } from '../../rules/space.js';
import { readSquare } from '../../web/forms.js';
import { messages as classMessages } from '../class/rules/messages.js';
import { readSetup } from '../class/web/forms.js';
import { fleetHunt } from './rules/game.js';
import { messages } from './rules/messages.js';
import { look } from './web/present.js';
import { views } from './web/views.js';

/** The smallest sea with the whole fleet in it, and the largest whose squares can be told apart from the back. */
const SIZE = { usual: 8, most: 12 };

export const oneScreenBattleshipMode: ClassMode = oneScreenMode({
  ...look,
  oneScreenOf: 'battleship-class',
  rules: fleetHunt,
  title: messages.say('title'),
  blurb: messages.say('blurb'),
  bank: { use: 'cards', none: classMessages.say('noBank') },
  setupFields() {
    const sizes = range(SIZE.most - SMALLEST_SIZE + 1, SMALLEST_SIZE);
    return views.template('fields', {
      size: SIZE.usual,
      sizes: sizes.map((value) => ({ value, label: `${value} × ${value}` })),
    });
  },
  readSetup(visit, given) {
    const setup = readSetup(visit, given);
    if (Array.isArray(setup)) return setup;
    const { space, log, language } = setup;
    if (space.dimensions === 3 || space.size > SIZE.most) return [new Refusal(messages.say('badSea', SIZE), 'size')];
    return { terms: { space, questions: log.questions, language }, seconds: null };
  },
  addActions(pages) {
    addQuestionActions(pages);
    pages.action('fire', ({ form }) => {
      const target = readSquare(form, 0);
      return target instanceof Refusal ? target : { step: stepIn(form), move: { kind: 'fire', target } };
    });
  },
});
