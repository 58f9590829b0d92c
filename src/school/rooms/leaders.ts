import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Renderable } from '../../web/render/context.js';
import { type Leader, views } from './views.js';

const MOST_LEADERS = 5;

/** The few who are ahead while a game goes on. It names nobody from the lower half, and nobody who is level with the last. */
export function leadersOf(title: Phrase, entries: Leader[]): Renderable {
  const ranked = entries.toSorted((one, other) => other.points - one.points);
  const lowest = ranked.at(-1)?.points ?? 0;
  const ahead = ranked.filter(({ points }) => points > lowest);
  const leaders = ahead.slice(0, Math.min(MOST_LEADERS, Math.ceil(ranked.length / 2)));
  const tied = ahead.slice(leaders.length).filter(({ points }) => points === leaders.at(-1)?.points).length;
  return (context) => {
    context.styles.add('school/leaders');
    return views.template('leaders', { title, leaders, tied })(context);
  };
}
