import type { Language } from '../../../../lib/i18n/language.js';
import { Refusal } from '../../../../lib/refusal.js';
import { readRuling } from '../../../../quiz/ruling.js';
import { type ClassMode, classMode } from '../../../../school/rooms/class-mode.js';
import type { Renderable } from '../../../../web/render/context.js';
import { FEWEST_CATEGORIES, MOST_CATEGORIES } from '../../rules/deck.js';
import { numberIn, readTurnMove, TURN_ACTIONS } from '../../web/forms.js';
import { paceFields } from '../../web/present-setup.js';
import { section, views as triviaViews } from '../../web/views.js';
import { classTrivia } from './rules/game.js';
import { messages } from './rules/messages.js';
import { DEFAULT_LENGTH, readSetup } from './web/forms.js';
import { present } from './web/present.js';
import { views } from './web/views.js';

function setupFields(language: Language): Renderable {
  const pace = paceFields(language, DEFAULT_LENGTH);
  const counts = Array.from({ length: MOST_CATEGORIES - FEWEST_CATEGORIES + 1 }, (_, fewer) => MOST_CATEGORIES - fewer);
  return views.template('fields', {
    time: triviaViews.template('time', pace),
    length: triviaViews.template('length', pace),
    wedges: counts.map((value) => ({ value, label: String(value) })),
  });
}

export const triviaClassMode: ClassMode = classMode({
  rules: classTrivia,
  section,
  title: section.title,
  blurb: messages.say('blurb'),
  goodFor: messages.say('goodFor'),
  bank: { use: 'cards' },
  needsTeams: true,
  setupFields,
  readSetup,
  present,
  addActions(pages, { editions }) {
    for (const kind of TURN_ACTIONS) {
      pages.action(kind, async (visit, getMatch) => {
        const { terms } = getMatch().view.contest;
        const move = await readTurnMove(kind, visit, terms, editions);
        return move instanceof Refusal ? move : { cards: (await editions.get(terms.edition))?.cards ?? [], ...move };
      });
    }
    pages.action('close', (visit) => ({ kind: 'close', step: numberIn(visit, 'step') }));
    pages.action('rule', ({ form }) => readRuling(form));
  },
});
