import { Form } from '../../../lib/form.js';
import { Refusal } from '../../../lib/refusal.js';
import { LEVELS } from '../../../quiz/details.js';
import { byCategory } from '../../../quiz/piles.js';
import type { Banks } from '../../../school/banks/banks.js';
import type { Edition } from '../../../school/banks/editions.js';
import { readKindsLeftOut } from '../../../school/banks/selection.js';
import type { Visit } from '../../../web/http/visit.js';
import { LENGTHS, type Terms } from '../rules/contest.js';
import { type Category, chooseCategories, FEWEST_CATEGORIES, MOST_CATEGORIES, offerOf } from '../rules/deck.js';
import { messages } from '../rules/messages.js';

export const DIFFICULTIES = ['mixed', 'easy', 'medium', 'hard'] as const;
export const DEFAULT_SECONDS = 30;
export const NO_LIMIT = 'none';
const FEWEST_SECONDS = 10;
const MOST_SECONDS = 120;

/** `categories` are places in the list of the edition named in `listed`, so they mean nothing for another. */
function listsAnother(form: Form, edition: Edition): boolean {
  return form.has('listed') && form.text('listed') !== edition.id;
}

function readCategories(form: Form, edition: Edition): Category[] | Refusal {
  if (edition.cards.length === 0) return new Refusal(messages.say('emptyBank'), 'bank');
  if (listsAnother(form, edition)) return new Refusal(messages.say('otherCategories'), 'categories');
  const offer = offerOf(edition.cards);
  const isUnsaid = !form.has('listed') && !form.has('categories');
  const chosen = chooseCategories(offer, isUnsaid ? offer.suggested : form.list('categories').map(Number));
  const isPlayable = chosen.length >= FEWEST_CATEGORIES && chosen.length <= MOST_CATEGORIES;
  return isPlayable ? chosen : new Refusal(messages.say('badCategories'), 'categories');
}

export function readSeconds(form: Form): number | null | Refusal {
  if (form.text('seconds') === '') return DEFAULT_SECONDS;
  if (form.text('seconds') === NO_LIMIT) return null;
  return (
    form.wholeNumber('seconds', FEWEST_SECONDS, MOST_SECONDS) ?? new Refusal(messages.say('badSeconds'), 'seconds')
  );
}

/** How the game is to be played, whoever plays it. */
export async function readTerms({ form, language }: Visit, banks: Banks): Promise<Terms | Refusal[]> {
  const edition = await banks.open(form.text('bank'), language);
  if (edition instanceof Refusal) return [edition];
  const categories = readCategories(form, edition);
  const seconds = readSeconds(form);
  if (categories instanceof Refusal || seconds instanceof Refusal) {
    return [categories, seconds].filter((read) => read instanceof Refusal);
  }
  const played = await banks.narrow(edition, 'cards', readKindsLeftOut(form));
  const isLeft = ({ kind, name }: Category): boolean =>
    kind === 'named' ? byCategory(played.cards).has(name) : played.cards.length > 0;
  if (!categories.every(isLeft)) return [new Refusal(messages.say('emptyCategory'), 'categories')];
  return {
    edition: played.id,
    bank: form.text('bank'),
    language: edition.language,
    categories,
    level: LEVELS.find((level) => DIFFICULTIES[level] === form.text('difficulty')) ?? null,
    seconds,
    length: form.oneOf('length', LENGTHS) ?? 'full',
  };
}

/** The form to send back: as typed, but with a newly chosen bank's own categories ticked. */
export async function withBankListed({ form, language }: Visit, banks: Banks): Promise<Form> {
  const edition = await banks.open(form.text('bank'), language);
  if (edition instanceof Refusal || !listsAnother(form, edition)) return form;
  const fields = new URLSearchParams(form.toString());
  fields.delete('categories');
  for (const index of offerOf(edition.cards).suggested) fields.append('categories', String(index));
  return new Form(fields);
}
