import { hash } from 'node:crypto';
import type { Screen } from '../render/screen.js';
import { pathOf } from './render-screen.js';
import type { Visit } from './visit.js';

const REMEMBERED_MS = 120_000;

/** What the last load of this page has already played. */
export interface Repeats {
  animations: boolean;
  sound: boolean;
}

/**
 * Compares a page that is live, or has a sound, with its last load, and notes this one in a cookie for the page's own path. The note is not in
 * the address, since only a refresh to the very same address keeps the scroll position and leaves Back alone.
 */
export function noteRepeats(visit: Visit, screen: Screen): Repeats {
  const heard = visit.prefers('sound') ? screen.sound : undefined;
  if (!screen.live && !heard) return { animations: false, sound: false };
  const path = pathOf(visit, screen).replace(/\?.*/, '');
  const digest = (what: string): string => hash('sha256', `${path} ${what}`).slice(0, 8);
  const sound = digest(`sound ${heard?.name} ${heard?.cue}`);
  const moment = digest(`moment ${screen.sound?.cue} ${screen.announcement?.in(visit.language)}`);
  visit.response.cookie('recreo.shown', `${moment}.${sound}`, { path, maxAge: REMEMBERED_MS, sameSite: 'lax' });
  const { cookie = '' } = visit.request.headers;
  return { animations: cookie.includes(moment), sound: cookie.includes(sound) };
}
