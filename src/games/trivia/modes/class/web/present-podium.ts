import { formatList } from '../../../../../lib/i18n/format.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { itemAt, total } from '../../../../../lib/lists.js';
import { messages as roomMessages } from '../../../../../school/rooms/messages.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { podiumOf } from '../../../../../school/rooms/standings.js';
import type { Renderable } from '../../../../../web/render/context.js';
import { type ContestView, standingsOf } from '../../../rules/contest-view.js';
import { messages } from '../rules/messages.js';
import { views } from './views.js';

/** Only the upper half of the teams stand on it, and any that won. */
export function podiumFor(contest: ContestView, members: Pupil[][], language: Language): Renderable {
  const all = standingsOf(contest).filter(({ token }) => !token.retired);
  const last = Math.max(...all.map(({ place }) => place));
  const best = all.filter(({ place, won }) => won || (place <= all.length / 2 && place < last));
  const steps = podiumOf(
    best.map(({ index, token, place }) => ({
      name: roomMessages.in(language)('team', { number: index + 1 }),
      points: last + 1 - place,
      score: messages.in(language)('teamScore', {
        wedges: token.wedges.length,
        right: total(token.right),
      }),
      members: itemAt(members, index),
    })),
  );
  const [winner, ...others] = best.filter(({ won }) => won);
  const names = winner && others.length === 0 ? itemAt(members, winner.index).map(({ name }) => name) : [];
  return views.template('podium', { steps, winners: formatList(names, language) });
}
