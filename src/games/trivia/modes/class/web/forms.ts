import { shuffle } from '../../../../../engine/random.js';
import type { Form } from '../../../../../lib/form.js';
import { Refusal } from '../../../../../lib/refusal.js';
import type { SetupContext } from '../../../../../school/rooms/class-mode.js';
import type { Visit } from '../../../../../web/http/visit.js';
import { LENGTHS } from '../../../rules/contest.js';
import { chooseCategories, FEWEST_CATEGORIES, MOST_CATEGORIES, offerOf } from '../../../rules/deck.js';
import { messages as triviaMessages } from '../../../rules/messages.js';
import { readSeconds } from '../../../web/setup-form.js';
import type { Setup } from '../rules/game.js';
import { messages } from '../rules/messages.js';

export const DEFAULT_LENGTH = 'short';
const MOST_MINUTES = 180;

function readMinutes(form: Form): number | null | Refusal {
  if (form.text('minutes').trim() === '') return null;
  return (
    form.wholeNumber('minutes', 1, MOST_MINUTES) ??
    new Refusal(messages.say('badMinutes', { most: MOST_MINUTES }), 'minutes')
  );
}

function readWedges(form: Form): number | Refusal {
  if (!form.has('wedges')) return MOST_CATEGORIES;
  return (
    form.wholeNumber('wedges', FEWEST_CATEGORIES, MOST_CATEGORIES) ?? new Refusal(messages.say('badWedges'), 'wedges')
  );
}

export function readSetup(visit: Visit, { edition, random }: SetupContext): Setup | Refusal[] {
  const { form } = visit;
  if (!edition) return [new Refusal(triviaMessages.say('emptyBank'), 'bank')];
  const [wedges, seconds, minutes] = [readWedges(form), readSeconds(form), readMinutes(form)];
  if (wedges instanceof Refusal || seconds instanceof Refusal || minutes instanceof Refusal) {
    return [wedges, seconds, minutes].filter((read) => read instanceof Refusal);
  }
  const offer = offerOf(edition.cards);
  const categories = chooseCategories(offer, shuffle(offer.suggested, random).slice(0, wedges));
  const length = form.oneOf('length', LENGTHS) ?? DEFAULT_LENGTH;

  const { id, language, isInOrder } = edition;
  // The room has already cut the edition to the chosen levels.
  const terms = { edition: id, language, categories, level: null, isInOrder, seconds, length };
  const briskWith = form.text('pace') === 'brisk' ? edition.cards : undefined;
  return { terms, minutes, briskWith, opensWith: form.text('opening') === 'on' ? edition.cards : undefined };
}
