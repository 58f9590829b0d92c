import type { RequestHandler } from 'express';
import { DeadEnd } from '../../web/http/problem.js';
import type { Visit } from '../../web/http/visit.js';
import type { Auth } from '../teachers/auth.js';
import { messages } from './messages.js';
import { memberHeldBy, type Room } from './room.js';
import type { Rooms } from './rooms.js';
import { consolePath, holderOf, type RoomViewer, type ScreenName } from './viewer.js';

export const ROOM = '/teacher/rooms/:room';

function roomGone(id: string): DeadEnd {
  return new DeadEnd(consolePath(encodeURIComponent(id)), {
    title: messages.say('roomGone'),
    text: messages.say('roomGoneText'),
    next: { path: '/teacher', label: messages.say('toRooms') },
  });
}

/** Decides who may open a room's pages. */
export class RoomAccess {
  readonly #rooms: Rooms;
  readonly #auth: Auth;

  constructor(rooms: Rooms, auth: Auth) {
    this.#rooms = rooms;
    this.#auth = auth;
  }

  /** A route under `ROOM`, for the room's own teacher. */
  route(handle: (visit: Visit, room: Room) => void | Promise<void>): RequestHandler {
    return this.#auth.route(async (visit, teacher) => handle(visit, await this.#ownRoom(visit, teacher.id)));
  }

  /** Who is asking for one of a room's screens, or where to send someone who may not open it. */
  async viewerOf(visit: Visit, screen: ScreenName): Promise<RoomViewer | { goTo: string }> {
    if (screen !== 'pupil') {
      const teacher = await this.#auth.teacherOf(visit);
      return teacher
        ? { room: await this.#ownRoom(visit, teacher.id), screen, member: undefined }
        : { goTo: '/teacher' };
    }
    const room = await this.#rooms.getToday(visit.param('room'));
    const holder = holderOf(visit);
    const member = room && memberHeldBy(room, holder);
    if (!room || !member) return { goTo: '/join' };
    return { room, screen, member: member.holder === holder ? member : { ...member, holder: null } };
  }

  /** Another teacher's room gets the same page as one that does not exist. */
  async #ownRoom(visit: Visit, teacherId: string): Promise<Room> {
    const room = await this.#rooms.getToday(visit.param('room'));
    if (room?.ownerId !== teacherId) throw roomGone(visit.param('room'));
    this.#rooms.attend(room);
    return room;
  }
}
