import { Refusal } from '../../../lib/refusal.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Renderable } from '../../../web/render/context.js';
import type { MountedMode } from '../class-mode.js';
import type { Room } from '../room.js';
import { openHomeworkIn } from './closing.js';
import { readLastDay, suggestedLastDay } from './last-day.js';
import { messages } from './messages.js';
import { views } from './views.js';

const MOST_OPEN = 20;

/** Whether the set-up was opened, or sent, to set homework and not to play now. */
export function isForHomework({ form, query }: Visit): boolean {
  return query.has('homework') || form.has('homework') || form.text('closes').trim() !== '';
}

export function lastDayField(visit: Visit): Renderable {
  return views.template('field', { value: isForHomework(visit) ? suggestedLastDay() : '' });
}

export function refuseMoreHomework(room: Room): Refusal | null {
  return openHomeworkIn(room).length < MOST_OPEN ? null : new Refusal(messages.say('tooMany', { most: MOST_OPEN }));
}

/** The last day of the homework that a set-up form sets, or null if it starts a game on screen. */
export function readCloses(visit: Visit, room: Room, mode: MountedMode): string | null | Refusal {
  if (!isForHomework(visit)) return null;
  if (!mode.homework) return new Refusal(messages.say('notForHomework', { game: mode.title.in(visit.language) }));
  return refuseMoreHomework(room) ?? readLastDay(visit);
}
