import { Refusal } from '../../../../lib/refusal.js';
import { readRuling } from '../../../../quiz/ruling.js';
import type { Editions } from '../../../../school/banks/editions.js';
import { type ClassMode, classMode } from '../../../../school/rooms/class-mode.js';
import type { Visit } from '../../../../web/http/visit.js';
import type { MatchView } from '../../../../web/matches/match-view.js';
import { readMove, readPress, readWithoutLifelines } from '../../web/forms.js';
import { views as gameViews, section } from '../../web/views.js';
import { hotSeat, type Move } from './rules/game.js';
import { messages } from './rules/messages.js';
import type { View } from './rules/view.js';
import { present, walkModal } from './web/present.js';
import { views } from './web/views.js';

async function readCall({ form }: Visit, { view }: MatchView<View>, editions: Editions): Promise<Move | Refusal> {
  const press = readPress('call', form);
  if (press instanceof Refusal) return press;
  const edition = await editions.get(view.edition);
  if (!edition) return new Refusal(messages.say('bankGone'));
  return { ...press, pupilId: form.text('pupil') || null, cards: edition.cards };
}

export const hotSeatMode: ClassMode = classMode({
  rules: hotSeat,
  section,
  title: messages.say('title'),
  blurb: messages.say('blurb'),
  goodFor: messages.say('goodFor'),
  picture: 'pictures/modes/millionaire-hot-seat.svg',
  bank: { use: 'cards' },
  setupFields: () => views.template('fields', { lifelines: gameViews.template('lifelines-field', null) }),
  readSetup: ({ form }, { edition }) =>
    edition
      ? {
          edition: edition.id,
          language: edition.language,
          isInOrder: edition.isInOrder,
          withoutLifelines: readWithoutLifelines(form),
        }
      : [new Refusal(messages.say('bankGone'), 'bank')],
  present,
  addActions(pages, { editions }) {
    for (const kind of ['answer', 'lifeline', 'next'] as const) pages.action(kind, ({ form }) => readMove(kind, form));
    for (const kind of ['reveal', 'finish'] as const) pages.action(kind, ({ form }) => readPress(kind, form));
    pages
      .action('call', (visit, getMatch) => readCall(visit, getMatch(), editions))
      .action('walk', ({ form }) => readMove('walk', form), walkModal);
    pages.action('rule', ({ form }) => readRuling(form));
  },
});
