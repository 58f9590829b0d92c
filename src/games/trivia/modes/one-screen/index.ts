import type { Language } from '../../../../lib/i18n/language.js';
import { range } from '../../../../lib/lists.js';
import { Refusal } from '../../../../lib/refusal.js';
import type { ClassMode } from '../../../../school/rooms/class-mode.js';
import { addQuestionActions, oneScreenMode, stepIn } from '../../../../school/rooms/one-screen/mode.js';
import type { Renderable } from '../../../../web/render/context.js';
import { FEWEST_CATEGORIES, MOST_CATEGORIES } from '../../rules/deck.js';
import { readTurnMove } from '../../web/forms.js';
import { paceFields } from '../../web/present-setup.js';
import { NO_LIMIT } from '../../web/setup-form.js';
import { views as gameViews } from '../../web/views.js';
import { DEFAULT_LENGTH, readSetup } from '../class/web/forms.js';
import { teamTrivia } from './rules/game.js';
import { messages } from './rules/messages.js';
import { look } from './web/present.js';
import { views } from './web/views.js';

function setupFields(language: Language): Renderable {
  const pace = { ...paceFields(language, DEFAULT_LENGTH), seconds: NO_LIMIT };
  const counts = range(MOST_CATEGORIES - FEWEST_CATEGORIES + 1, FEWEST_CATEGORIES).reverse();
  return views.template('fields', {
    time: gameViews.template('time', pace),
    length: gameViews.template('length', pace),
    wedges: counts.map((value) => ({ value, label: String(value) })),
  });
}

export const oneScreenTriviaMode: ClassMode = oneScreenMode({
  ...look,
  oneScreenOf: 'trivia-class',
  rules: teamTrivia,
  title: messages.say('title'),
  blurb: messages.say('blurb'),
  bank: { use: 'cards' },
  setupFields,
  readSetup(visit, given) {
    const setup = readSetup(visit, given);
    if (Array.isArray(setup)) return setup;
    if (setup.minutes !== null) return [new Refusal(messages.say('noMinutes'), 'minutes')];
    // The clock is the one that every game on one screen has, since it starts again for each team.
    const seconds = visit.form.has('seconds') ? setup.terms.seconds : null;
    return { terms: { ...setup.terms, seconds: null }, seconds };
  },
  addActions(pages, { editions }) {
    addQuestionActions(pages);
    for (const kind of ['roll', 'move', 'category'] as const) {
      pages.action(kind, async (visit, getMatch) => {
        const move = await readTurnMove(kind, visit, getMatch().view.game.contest.terms, editions);
        return move instanceof Refusal ? move : { step: stepIn(visit.form), move };
      });
    }
  },
});
