import type { Language } from '../../../lib/i18n/language.js';
import { range } from '../../../lib/lists.js';
import { Refusal } from '../../../lib/refusal.js';
import type { Banks } from '../../../school/banks/banks.js';
import { banksWithLevels, kindFields } from '../../../school/banks/views.js';
import type { Players } from '../../../school/players/players.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Screen } from '../../../web/render/screen.js';
import { LENGTHS, MOST_TOKENS, type Terms } from '../rules/contest.js';
import { offerOf } from '../rules/deck.js';
import { messages } from '../rules/messages.js';
import { categoryName } from './present-board.js';
import { DEFAULT_SECONDS, DIFFICULTIES, NO_LIMIT } from './setup-form.js';
import { type Pace, section, views } from './views.js';

const SECONDS_OFFERED: number[] = [10, 15, 20, 30, 45, 60, 90, 120];
/** Typing an older name finds that player just the same. */
const KNOWN_OFFERED = 12;

/** The time to answer and the game's length. */
export function paceFields(language: Language, length: Terms['length']): Pace {
  const t = messages.in(language);
  return {
    times: [
      ...SECONDS_OFFERED.map((seconds) => ({ value: seconds, label: t('secondCount', { seconds }) })),
      { value: NO_LIMIT, label: t('noLimit') },
    ],
    seconds: DEFAULT_SECONDS,
    lengths: LENGTHS.map((value) => ({ value, label: t(value) })),
    length,
  };
}

export async function setupScreen(
  { form, query, language, playerId }: Visit,
  banks: Banks,
  players: Players,
): Promise<Screen> {
  const t = messages.in(language);
  const bank = form.text('bank') || query.text('bank');
  const edition = await banks.open(bank, language);
  const offer = offerOf(edition instanceof Refusal ? [] : edition.cards);
  const { people } = await players.get(playerId);
  const offered = await banks.options('cards', language);
  const stage = views.template('setup', {
    known: people.slice(0, KNOWN_OFFERED).map(({ name }) => ({ value: name, label: name })),
    fields: range(MOST_TOKENS),
    guests: Array.from({ length: MOST_TOKENS + 1 }, (_, count) => ({
      value: count,
      label: t('guestCount', { count }),
    })),
    bank,
    banks: offered,
    banksWithLevels: banksWithLevels(offered),
    kinds: kindFields(offered, language),
    listed: edition instanceof Refusal ? 'none' : edition.id,
    categories: offer.categories.map((category, value) => ({ value, label: categoryName(category, language) })),
    suggested: offer.suggested,
    byColours: offer.categories[0]?.kind === 'colour',
    difficulties: DIFFICULTIES.map((value) => ({ value, label: t(value) })),
    pace: paceFields(language, 'full'),
  });
  return { title: messages.say('newGame'), section, path: '/trivia/new', stage };
}
