import { Router } from 'express';
import type { Random } from '../../engine/random.js';
import { verbatim } from '../../lib/i18n/catalogue.js';
import { Refusal } from '../../lib/refusal.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import { route, type Visit } from '../../web/http/visit.js';
import type { Screen } from '../../web/render/screen.js';
import type { Codes } from '../players/codes.js';
import { suggestNickname } from '../players/nicknames.js';
import { isPartOfName, wordsOf } from '../players/person.js';
import { withName } from '../players/suggested-name.js';
import { messages as homeworkMessages } from '../rooms/homework/messages.js';
import { admitted, canBeTaken, memberNamed, takesNewNames } from '../rooms/joining.js';
import type { Membership } from '../rooms/membership.js';
import { spoken } from '../rooms/pupils/names.js';
import { asPupil, hasOpenHomework, type Member, type Room } from '../rooms/room.js';
import { type Rooms, roomIdIn, roomPath } from '../rooms/rooms.js';
import { messages } from './messages.js';
import { views } from './views.js';

interface JoinServices {
  codes: Codes;
  random: Random;
  rooms: Rooms;
  membership: Membership;
}

function offersNames(room: Room): boolean {
  return (
    room.list !== undefined || room.teamSeats !== undefined || admitted(room).some((member) => canBeTaken(room, member))
  );
}

/** Whether the first page's name says too little: it was left as suggested, or may be short for one in the room. */
function isUnsure({ form }: Visit, room: Room): boolean {
  const name = form.text('name').trim();
  if (name === '' || name === form.text('suggested')) return true;
  if (!form.has('suggested') || memberNamed(room, name)) return false;
  const words = wordsOf(name);
  return admitted(room).some((member) => member.holder === null && isPartOfName(words, wordsOf(member.name)));
}

function bareScreen(screen: Pick<Screen, 'title' | 'stage' | 'styles' | 'path'>): Screen {
  return { path: '/join', ...screen, bare: true };
}

function pathWith(code: string): string {
  return `/join/${code.replace(/\W/g, '')}`;
}

function pinScreen(code: string, member: Member): Screen {
  const model = { code, name: member.name, shownName: asPupil(member).name, backPath: pathWith(code) };
  return bareScreen({ title: messages.say('pin'), path: pathWith(code), stage: views.template('pin', model) });
}

/** /join takes any join code to what it stands for: a room, or a seat in a friend's game. */
export function joinRoutes({ codes, random, rooms, membership }: JoinServices): Router {
  const joinScreen = async (visit: Visit, code: string): Promise<Screen> => {
    // Always a fresh nickname: on a shared computer the last name used is somebody else's.
    const name = visit.form.text('suggested') || suggestNickname(visit.language, random);
    // Someone who brings a code has moved on from their last room.
    const whyOut = code === '' ? await membership.whyOut(visit) : null;
    const stage = views.template('join', { code, name, whyOut, roomLink: await membership.linkBack(visit) });
    return bareScreen({ title: messages.say('join'), stage });
  };

  const namesScreen = async (visit: Visit, code: string, room: Room): Promise<Screen> => {
    const buttons = admitted(room)
      .map((member) => ({ ...member, label: spoken(member.name), isHere: !canBeTaken(room, member) }))
      .sort((one, other) => one.label.localeCompare(other.label, visit.language, { numeric: true }));
    const stage = views.template('names', {
      code,
      roomName: room.name,
      teams: buttons.filter(({ ownTeam }) => ownTeam !== undefined),
      names: buttons.filter(({ ownTeam }) => ownTeam === undefined),
      newName: takesNewNames(room) ? visit.form.text('name') : null,
      roomLink: await membership.linkBack(visit),
    });
    return bareScreen({ title: verbatim(room.name), path: pathWith(code), styles: ['school/names'], stage });
  };

  const enter = async (visit: Visit, code: string, room: Room): Promise<void> => {
    const { form } = visit;
    const asks = offersNames(room);
    const screen = (): Promise<Screen> => (asks ? namesScreen(visit, code, room) : joinScreen(visit, code));
    if (visit.request.method !== 'POST' || (asks && isUnsure(visit, room))) return show(visit, await screen());
    const refusal = await membership.join(visit, room);
    if (!refusal) return redirect(visit, roomPath(room.id));
    const member = refusal.field === 'pin' ? memberNamed(room, form.text('name')) : undefined;
    if (!member) return refuse(visit, await screen(), refusal);
    // Nobody has been asked for a PIN yet, so its lack is no mistake.
    const isFirstAsk = !form.has('pin') && (form.has('suggested') || form.has('pressed'));
    if (isFirstAsk) show(visit, pinScreen(code, member));
    else refuse(visit, pinScreen(code, member), refusal);
  };

  const isInUse = async (target: string): Promise<boolean> => {
    const room = await rooms.get(roomIdIn(target) ?? '');
    return room !== undefined && rooms.isInUse(room);
  };

  const follow = async (visit: Visit, code: string): Promise<void> => {
    const found = await codes.resolve('join', code, visit.sessionId, isInUse);
    const roomId = typeof found === 'string' ? roomIdIn(found) : undefined;
    // A friend's game seats its own guests, and offers them the name typed here.
    if (typeof found === 'string' && !roomId) return redirect(visit, withName(found, visit.form.text('name')));
    const room = await rooms.getToday(roomId ?? '');
    if (room && (room.code !== null || hasOpenHomework(room))) return enter(visit, code, room);
    if (room?.homeworkCode)
      return refuse(visit, await joinScreen(visit, code), new Refusal(homeworkMessages.say('allClosed'), 'code'));
    const unknown = new Refusal(messages.say(code.trim() ? 'unknownCode' : 'codeMissing'), 'code');
    refuse(visit, await joinScreen(visit, code), found instanceof Refusal ? found : unknown);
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
