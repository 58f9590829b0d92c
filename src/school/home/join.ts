import { Router } from 'express';
import type { Site } from '../../app/services.js';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import { Refusal } from '../../lib/refusal.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import { route, type Visit } from '../../web/http/visit.js';
import type { Screen } from '../../web/render/screen.js';
import { suggestNickname } from '../players/nicknames.js';
import { withName } from '../players/suggested-name.js';
import { messages } from './messages.js';
import { views } from './views.js';

export interface RoomSeat {
  path: string;
  label: Phrase;
}

/** What the common pages know of rooms. */
export interface RoomDoor {
  leadsToRoom(path: string): boolean;
  /** Seats the visitor under the form's name. */
  enter(visit: Visit, path: string): Promise<Refusal | null>;
  seatOf(visit: Visit): Promise<RoomSeat | null>;
  /** Frees the visitor's seat, which would otherwise stay held by a session that is about to end. */
  leave(visit: Visit): Promise<void>;
}

/** /join takes any join code to what it stands for: a room, or a seat in a friend's game. */
export function joinRoutes(site: Site, door: RoomDoor): Router {
  const joinScreen = async (visit: Visit, code: string): Promise<Screen> => {
    // Always a fresh nickname: on a shared computer the last name used is somebody else's.
    const name = suggestNickname(visit.language, site.random);
    return {
      title: messages.say('join'),
      path: '/join',
      bare: true,
      stage: views.template('join', { code, name, seat: await door.seatOf(visit) }),
    };
  };

  const follow = async (visit: Visit, code: string): Promise<void> => {
    const found = await site.codes.resolve('join', code, visit.sessionId);
    if (typeof found !== 'string') {
      const refusal = found ?? new Refusal(messages.say(code.trim() ? 'unknownCode' : 'codeMissing'), 'code');
      return refuse(visit, await joinScreen(visit, code), refusal);
    }
    // A friend's game seats its own guests, and offers them the name typed here.
    if (!door.leadsToRoom(found)) return redirect(visit, withName(found, visit.form.text('name')));
    if (visit.request.method !== 'POST') return show(visit, await joinScreen(visit, code));
    const refusal = await door.enter(visit, found);
    if (refusal) refuse(visit, await joinScreen(visit, code), refusal);
    else redirect(visit, found);
  };

  return Router()
    .get(
      '/join',
      route(async (visit) => show(visit, await joinScreen(visit, visit.query.text('code')))),
    )
    .get(
      '/join/:code',
      route((visit) => follow(visit, visit.param('code'))),
    )
    .post(
      '/join',
      route((visit) => follow(visit, visit.form.text('code'))),
    );
}
