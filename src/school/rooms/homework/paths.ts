import type { Room, RoomGame } from '../room.js';
import { roomPath } from '../rooms.js';
import { consolePath } from '../viewer.js';

export function playingPath(room: Room, { mode, matchId }: RoomGame): string {
  return `${roomPath(room.id)}/pupil/${mode}/${matchId}`;
}

/** Where a pupil is told that it has closed. */
export function closedPath(room: Room, { matchId }: RoomGame): string {
  return `${roomPath(room.id)}/homework/${matchId}`;
}

export function teachersPath(room: Room, matchId: string): string {
  return `${consolePath(room.id)}/homework/${matchId}`;
}
