import { Refusal } from '../../../../lib/refusal.js';
import { type ClassMode, classMode } from '../../../../school/rooms/class-mode.js';
import type { Visit } from '../../../../web/http/visit.js';
import type { MatchView } from '../../../../web/matches/match-view.js';
import { readMove, readPress } from '../../web/forms.js';
import { section } from '../../web/views.js';
import { hotSeat, type Move } from './rules/game.js';
import { messages } from './rules/messages.js';
import type { View } from './rules/view.js';
import { present, walkModal } from './web/present.js';
import { views } from './web/views.js';

async function readCall({ form, site }: Visit, see: () => MatchView<View>): Promise<Move | Refusal> {
  const { view } = see();
  const press = readPress('call', form);
  if (press instanceof Refusal) return press;
  const edition = await site.banks.editions.get(view.edition);
  if (!edition) return new Refusal(messages.say('bankGone'));
  return { ...press, pupilId: form.text('pupil') || null, cards: edition.cards };
}

export const hotSeatMode: ClassMode = classMode({
  rules: hotSeat,
  section,
  title: messages.say('title'),
  blurb: messages.say('blurb'),
  bank: { use: 'cards' },
  setupFields: () => views.template('fields', null),
  readSetup: (_visit, { edition }) =>
    edition ? { edition: edition.id, language: edition.language } : [new Refusal(messages.say('bankGone'), 'bank')],
  present,
  addActions(pages) {
    for (const kind of ['answer', 'lifeline', 'next'] as const) pages.action(kind, ({ form }) => readMove(kind, form));
    for (const kind of ['reveal', 'finish'] as const) pages.action(kind, ({ form }) => readPress(kind, form));
    pages.action('call', readCall).action('walk', ({ form }) => readMove('walk', form), walkModal);
  },
});
