import type { RequestHandler } from 'express';
import type { Visit } from '../../web/http/visit.js';
import { teacherRoute } from '../teachers/signed-in.js';
import { ownRoom } from './attendance.js';
import type { Room } from './room.js';
import type { Rooms } from './rooms.js';

export const ROOM = '/teacher/rooms/:room';

/** A route under `ROOM`, for the room's own teacher. */
export function roomRoute(rooms: Rooms, handle: (visit: Visit, room: Room) => void | Promise<void>): RequestHandler {
  return teacherRoute(async (visit, teacher) => handle(visit, await ownRoom(visit, rooms, teacher.id)));
}
