import { type Actor, HOST } from '../../engine/game.js';
import { notFound } from '../../web/http/problem.js';
import type { Visit } from '../../web/http/visit.js';
import { teacherOf } from '../teachers/signed-in.js';
import { currentGame, type Member, type Room, seatHeldBy } from './room.js';
import { type Rooms, roomPath } from './rooms.js';

export const SCREENS = ['pupil', 'teacher', 'projector'] as const;
export type ScreenName = (typeof SCREENS)[number];

/** Someone at one of a room's three screens. */
export interface Attendee {
  room: Room;
  screen: ScreenName;
  /** Only for a pupil. */
  seat: Member | undefined;
}

/** Stands for the browser session in a seat, and says nothing about who it is elsewhere on the site. */
export function holderOf(visit: Visit): string {
  return visit.sign('seat');
}

export function consolePath(roomId: string): string {
  return `/teacher/rooms/${roomId}`;
}

/** The request's room, if it is this teacher's. Anyone else's does not exist. */
export async function ownRoom(visit: Visit, rooms: Rooms, teacherId: string): Promise<Room> {
  const room = await rooms.get(visit.param('room'));
  if (room?.ownerId !== teacherId) throw notFound();
  return room;
}

/** Who is asking for a room's screen, or where to send someone who has no place at it. */
export async function attend(visit: Visit, rooms: Rooms, screen: ScreenName): Promise<Attendee | { goTo: string }> {
  if (screen !== 'pupil') {
    const teacher = await teacherOf(visit);
    return teacher ? { room: await ownRoom(visit, rooms, teacher.id), screen, seat: undefined } : { goTo: '/teacher' };
  }
  const room = await rooms.get(visit.param('room'));
  const seat = room && seatHeldBy(room, holderOf(visit));
  return room && seat ? { room, screen, seat } : { goTo: '/join' };
}

export function lobbyPath({ room, screen }: Pick<Attendee, 'room' | 'screen'>): string {
  if (screen === 'teacher') return consolePath(room.id);
  return screen === 'pupil' ? roomPath(room.id) : `${roomPath(room.id)}/projector`;
}

/** The page that this attendee should be on now. */
export function rightfulPath(attendee: Attendee): string {
  const { room, screen, seat } = attendee;
  const game = currentGame(room);
  if (!game || seat?.isRemoved || room.code === null) return lobbyPath(attendee);
  return `${roomPath(room.id)}/${screen}/${game.mode}/${game.matchId}`;
}

export function actorOf({ screen, seat }: Attendee): Actor {
  if (seat) return { id: seat.personId, role: 'player' };
  return screen === 'teacher' ? HOST : { id: '', role: 'spectator' };
}
