import type { Form } from '../../../lib/form.js';
import { fold } from '../../../lib/i18n/text.js';
import { filterInSlices } from '../../../lib/slices.js';
import { textsOf } from '../../../quiz/question.js';
import type { Entry } from '../contents.js';
import { whereTheyPlay } from '../playable.js';

export const UNPLAYABLE = 'unplayable';

/** Those that hold every word of the query's `search`, whatever its case and accents, and suit its `show`. */
export async function matching(entries: Entry[], query: Form): Promise<Entry[]> {
  const words = [...new Set(fold(query.text('search')).split(' '))].filter(Boolean);
  const onlyUnplayable = query.text('show') === UNPLAYABLE;
  if (words.length === 0 && !onlyUnplayable) return entries;
  const gamesOf = whereTheyPlay(entries.map(({ question }) => question));
  return filterInSlices(entries, ({ question }) => {
    if (onlyUnplayable && gamesOf(question).length > 0) return false;
    const text = fold(textsOf(question).join(' '));
    return words.every((word) => text.includes(word));
  });
}
