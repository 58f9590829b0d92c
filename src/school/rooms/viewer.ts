import { type Actor, HOST } from '../../engine/game.js';
import type { Visit } from '../../web/http/visit.js';
import { currentGame, type Member, type Room } from './room.js';
import { roomPath } from './rooms.js';

export const SCREENS = ['pupil', 'teacher', 'projector'] as const;
export type ScreenName = (typeof SCREENS)[number];

/** Someone at one of a room's three screens. */
export interface RoomViewer {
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

export function lobbyPath({ room, screen }: Pick<RoomViewer, 'room' | 'screen'>): string {
  if (screen === 'teacher') return consolePath(room.id);
  return screen === 'pupil' ? roomPath(room.id) : `${roomPath(room.id)}/projector`;
}

/** The page that this viewer should be on now. */
export function currentPath(viewer: RoomViewer): string {
  const { room, screen, seat } = viewer;
  const game = currentGame(room);
  if (!game || seat?.isRemoved || room.code === null) return lobbyPath(viewer);
  return `${roomPath(room.id)}/${screen}/${game.mode}/${game.matchId}`;
}

export function actorOf({ screen, seat }: RoomViewer): Actor {
  if (seat) return { id: seat.personId, role: 'player' };
  return screen === 'teacher' ? HOST : { id: '', role: 'spectator' };
}
