import { type Actor, HOST } from '../../engine/game.js';
import type { Visit } from '../../web/http/visit.js';
import { currentGame, type Member, type Room } from './room.js';
import { roomPath } from './rooms.js';

export const SCREENS = ['pupil', 'teacher', 'projector'] as const;
export type ScreenName = (typeof SCREENS)[number];

/** Someone who has one of a room's three screens open. */
export interface RoomViewer {
  room: Room;
  screen: ScreenName;
  /** Only for a pupil. If this browser holds the name only for homework, `holder` is null. */
  member: Member | undefined;
}

/** Identifies the browser session that holds a member's name, without linking it to a player elsewhere on the site. */
export function holderOf(visit: Visit): string {
  // Stored rooms hold digests of this very word, so it must not change.
  return visit.sign('seat');
}

/** Like `holderOf`, but it stays the same when "Not me" begins a new session in a browser that a room must know again. */
export function browserOf(visit: Visit): string {
  return visit.session.browser ?? holderOf(visit);
}

/** What the teacher's buttons post as `match` during a review, which is not one of the room's games. */
export const REVIEW = 'review';

export function consolePath(roomId: string): string {
  return `/teacher/rooms/${roomId}`;
}

export function lobbyPath({ room, screen }: Pick<RoomViewer, 'room' | 'screen'>): string {
  if (screen === 'teacher') return consolePath(room.id);
  return screen === 'pupil' ? roomPath(room.id) : `${roomPath(room.id)}/projector`;
}

export function reviewPath({ room, screen }: Pick<RoomViewer, 'room' | 'screen'>): string {
  return `${roomPath(room.id)}/${screen}/review`;
}

/** The page that this viewer should be on now. */
export function currentPath(viewer: RoomViewer): string {
  const { room, screen, member } = viewer;
  const game = currentGame(room);
  if (member?.isRemoved || member?.holder === null || room.code === null) return lobbyPath(viewer);
  if (!game) return room.reviewCall === undefined ? lobbyPath(viewer) : reviewPath(viewer);
  return `${roomPath(room.id)}/${screen}/${game.mode}/${game.matchId}`;
}

export function actorOf({ screen, member }: RoomViewer): Actor {
  if (member) return { id: member.personId, role: 'player' };
  return screen === 'teacher' ? HOST : { id: '', role: 'spectator' };
}
