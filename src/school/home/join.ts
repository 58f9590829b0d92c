import { Router } from 'express';
import type { Random } from '../../engine/random.js';
import { Refusal } from '../../lib/refusal.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import { route, type Visit } from '../../web/http/visit.js';
import type { Screen } from '../../web/render/screen.js';
import type { Codes } from '../players/codes.js';
import { suggestNickname } from '../players/nicknames.js';
import { withName } from '../players/suggested-name.js';
import type { Membership } from '../rooms/membership.js';
import { roomIdIn } from '../rooms/rooms.js';
import { messages } from './messages.js';
import { views } from './views.js';

interface JoinServices {
  codes: Codes;
  random: Random;
  membership: Membership;
}

/** /join takes any join code to what it stands for: a room, or a roomLink in a friend's game. */
export function joinRoutes({ codes, random, membership }: JoinServices): Router {
  const joinScreen = async (visit: Visit, code: string): Promise<Screen> => {
    // Always a fresh nickname: on a shared computer the last name used is somebody else's.
    const name = suggestNickname(visit.language, random);
    // Someone who brings a code has moved on from their last room.
    const whyOut = code === '' ? await membership.whyOut(visit) : null;
    return {
      title: messages.say('join'),
      path: '/join',
      bare: true,
      stage: views.template('join', { code, name, whyOut, roomLink: await membership.linkBack(visit) }),
    };
  };

  const follow = async (visit: Visit, code: string): Promise<void> => {
    const found = await codes.resolve('join', code, visit.sessionId);
    if (typeof found !== 'string') {
      const refusal = found ?? new Refusal(messages.say(code.trim() ? 'unknownCode' : 'codeMissing'), 'code');
      return refuse(visit, await joinScreen(visit, code), refusal);
    }
    const roomId = roomIdIn(found);
    // A friend's game seats its own guests, and offers them the name typed here.
    if (!roomId) return redirect(visit, withName(found, visit.form.text('name')));
    if (visit.request.method !== 'POST') return show(visit, await joinScreen(visit, code));
    const refusal = await membership.join(visit, roomId);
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
