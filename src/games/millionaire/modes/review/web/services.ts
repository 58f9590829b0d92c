import type { RoomAccess } from '../../../../../school/rooms/access.js';
import type { Rooms } from '../../../../../school/rooms/rooms.js';
import { lobbyPath, type RoomViewer, type ScreenName } from '../../../../../school/rooms/viewer.js';
import type { Visit } from '../../../../../web/http/visit.js';
import type { Streams } from '../../../../../web/live/streams.js';
import type { MatchService } from '../../../../../web/matches/match-service.js';
import type { Reviews } from './reviews.js';

export interface RouteServices {
  reviews: Reviews;
  rooms: Rooms;
  access: RoomAccess;
  streams: Streams;
  matchService: MatchService;
}

/** Who is asking for a page of the review. With 50x15 switched off, everyone goes to the lobby. */
export async function viewerOf(
  visit: Visit,
  screen: ScreenName,
  { rooms, access }: RouteServices,
): Promise<RoomViewer | { goTo: string }> {
  const viewer = await access.viewerOf(visit, screen);
  if ('goTo' in viewer || rooms.review?.isOn()) return viewer;
  if (viewer.room.reviewCall !== undefined && viewer.room.currentId === null) await rooms.toLobby(viewer.room);
  return { goTo: lobbyPath(viewer) };
}
