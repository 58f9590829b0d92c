import { HOST } from '../../engine/game.js';
import { notFound } from '../../web/http/problem.js';
import type { Visit } from '../../web/http/visit.js';
import type { MatchLocation, MatchStatus } from '../../web/matches/match-view.js';
import type { Screen } from '../../web/render/screen.js';
import type { RoomAccess } from './access.js';
import { doorOf } from './join-info.js';
import type { Rooms } from './rooms.js';
import { actorOf, consolePath, currentPath, lobbyPath, type RoomViewer, SCREENS } from './viewer.js';
import { views } from './views.js';

/** A pupil gets stuck, and a sign-in ends, by time passing, which no move announces. */
const TEACHER_RECHECK_MS = 10_000;

function frame(visit: Visit, viewer: RoomViewer, game: Screen, { paused, isOver }: MatchStatus): Screen {
  const { room, screen, seat } = viewer;
  const door = seat ? null : doorOf(visit, room);
  const framed: Screen = Object.assign({}, game, {
    styles: [...(game.styles ?? []), 'school/room'],
    badge: seat ? views.template('pupil-badge', seat) : door ? views.template('door-badge', door) : undefined,
    live: game.live ?? (isOver ? 'waiting' : 'acting'),
  });
  if (screen === 'teacher') {
    const projectorPath = lobbyPath({ room, screen: 'projector' });
    const bar = { path: consolePath(room.id), projectorPath, matchId: room.currentId ?? '', paused, isOver };
    return { ...framed, live: 'acting', stage: views.template('hosting', { bar, game: game.stage }) };
  }
  return paused
    ? { ...framed, stage: views.template('paused', null), announcement: undefined, live: 'waiting' }
    : framed;
}

/** Finds the match of a /room/:room/:screen/MODE/:id request, or sends its visitor after the room. */
export async function locateInRoom(
  visit: Visit,
  rooms: Rooms,
  access: RoomAccess,
): Promise<MatchLocation | { goTo: string }> {
  const screen = SCREENS.find((name) => name === visit.param('screen'));
  if (!screen) throw notFound();
  const viewer = await access.viewerOf(visit, screen);
  if ('goTo' in viewer) return viewer;
  const { room, seat } = viewer;
  const path = currentPath(viewer);
  const id = visit.param('id');
  if (path === lobbyPath(viewer) || id !== room.currentId) return { goTo: path };
  // Normally a no-op; it mends a crash between the room's write and the match's.
  await rooms.onCurrent(room, (mode) => mode.followRoom(id, room));
  const isTeacher = screen === 'teacher';
  return {
    id,
    path,
    actor: actorOf(viewer),
    mover: seat ? undefined : HOST,
    surroundings: {
      revision: room.revision,
      key: seat
        ? `${seat.name} ${seat.team}`
        : `${room.revision} ${isTeacher && Math.floor(Date.now() / TEACHER_RECHECK_MS)}`,
      recheckMs: seat ? undefined : TEACHER_RECHECK_MS,
      wrap: (game, status) => frame(visit, viewer, game, status),
      watch: (listener) => rooms.watch(room.id, listener),
    },
  };
}
