import { HOST } from '../../engine/game.js';
import { memoised } from '../../lib/memoised.js';
import { notFound } from '../../web/http/problem.js';
import type { Visit } from '../../web/http/visit.js';
import type { MatchLocation, MatchStatus } from '../../web/matches/match-view.js';
import type { Renderable } from '../../web/render/context.js';
import type { Screen } from '../../web/render/screen.js';
import { renderedOnce } from '../../web/render/shared.js';
import type { RoomAccess } from './access.js';
import { findHomework, openHomeworkIn } from './homework/closing.js';
import { locateHomework } from './homework/location.js';
import { withHomeworkLinks } from './homework/present.js';
import { joinInfoOf } from './join-info.js';
import { messages } from './messages.js';
import { lobbyStage } from './present-lobby.js';
import { asPupil, type Member } from './room.js';
import type { Rooms } from './rooms.js';
import { actorOf, consolePath, currentPath, lobbyPath, type RoomViewer, SCREENS, type ScreenName } from './viewer.js';
import { roomStyles, views } from './views.js';

/** Time alone can mark a pupil as stuck or end a sign-in, so the teacher's screens are checked again this often. */
export const TEACHER_RECHECK_MS = 10_000;
/** They show every pupil's moves, which are dear to draw. The projector rests less, since it follows the teacher's clicks. */
export const REST_MS: Record<ScreenName, number | undefined> = { pupil: undefined, projector: 300, teacher: 500 };

const badgeOf = memoised((member: Member) => renderedOnce(views.template('pupil-badge', asPupil(member))));

function insideRoom(visit: Visit, viewer: RoomViewer, game: Screen, status: MatchStatus): Screen {
  const { paused, isOver, isLatecomer } = status;
  const { room, screen, member } = viewer;
  const joinInfo = member ? null : joinInfoOf(visit, room);
  // Thirty computers would drown the lesson, and the teacher's would echo the projector.
  const silent = { sound: undefined, section: game.section && { ...game.section, hasSound: false } };
  const screenInRoom: Screen = Object.assign({}, game, screen === 'projector' ? {} : silent, {
    styles: [...(game.styles ?? []), ...roomStyles(screen)],
    badge: member ? badgeOf(member) : joinInfo ? views.template('join-badge', joinInfo) : undefined,
    live: true,
  });
  if (screen === 'teacher') {
    const projectorPath = lobbyPath({ room, screen: 'projector' });
    const bar = { path: consolePath(room.id), projectorPath, matchId: room.currentId ?? '', paused, isOver };
    return { ...screenInRoom, stage: views.template('hosting', { bar, game: game.stage }) };
  }
  // A page that follows a game keeps its sheets, so the lobby's comes with the stage.
  const lobby: Renderable = (context) => {
    context.styles.add('school/lobby');
    return lobbyStage(visit, viewer, paused)(context);
  };
  if (isOver && isLatecomer) {
    return { ...screenInRoom, stage: lobby, announcement: undefined, sound: undefined };
  }
  // Without scripts, a page plays its animations only when it has something new to announce.
  if (isOver) return { ...screenInRoom, announcement: game.announcement ?? messages.say('gameOver') };
  if (!paused) return screenInRoom;
  // A reopened room's game is paused, and the class needs the code to come back to it.
  const stage = member ? views.template('paused', null) : lobby;
  return { ...screenInRoom, stage, announcement: messages.say('paused'), sound: undefined };
}

/** Finds the match of a /room/:room/:screen/MODE/:id request, or the page that its visitor should be on. */
export async function locateInRoom(
  visit: Visit,
  rooms: Rooms,
  access: RoomAccess,
): Promise<MatchLocation | { goTo: string }> {
  const screen = SCREENS.find((name) => name === visit.param('screen'));
  if (!screen) throw notFound();
  const viewer = await access.viewerOf(visit, screen);
  if ('goTo' in viewer) return viewer;
  const { room, member } = viewer;
  const path = currentPath(viewer);
  const id = visit.param('id');
  const homework = findHomework(room, id);
  if (homework) return locateHomework(rooms, viewer, homework);
  if (path === lobbyPath(viewer) || id !== room.currentId) return { goTo: path };
  if (!(await rooms.canGoOn(room))) {
    await rooms.toLobby(room);
    return { goTo: lobbyPath(viewer) };
  }
  // This does nothing unless a crash came between writing the room and writing its match.
  await rooms.onCurrent(room, (mode) => mode.followRoom(id, room));
  const isTeacher = screen === 'teacher';
  return {
    id,
    path,
    actor: actorOf(viewer),
    mover: member ? undefined : HOST,
    container: {
      revision: room.revision,
      key: member
        ? `${member.name} ${member.team} ${member.avatar} ${openHomeworkIn(room).map(({ matchId }) => matchId)}`
        : `${room.revision} ${isTeacher && Math.floor(Date.now() / TEACHER_RECHECK_MS)}`,
      recheckMs: member ? undefined : TEACHER_RECHECK_MS,
      restMs: REST_MS[screen],
      wrap: (game, status) => {
        const inside = insideRoom(visit, viewer, game, status);
        return member ? withHomeworkLinks(inside, rooms, room) : inside;
      },
      watch: (listener) => rooms.watch(room.id, listener),
    },
  };
}
