import type { MatchLocation } from '../../../web/matches/match-view.js';
import type { Screen } from '../../../web/render/screen.js';
import { asPupil } from '../room.js';
import type { Rooms } from '../rooms.js';
import { currentPath, lobbyPath, type RoomViewer } from '../viewer.js';
import { roomStyles } from '../views.js';
import type { Homework } from './closing.js';
import { closedPath, playingPath, teachersPath } from './paths.js';
import { followHomework } from './progress.js';
import { views } from './views.js';

/** Only pupils play homework, and opening it deals them in. */
export async function locateHomework(
  rooms: Rooms,
  viewer: RoomViewer,
  homework: Homework,
): Promise<MatchLocation | { goTo: string }> {
  const { room, member } = viewer;
  if (!member) return { goTo: teachersPath(room, homework.matchId) };
  if (member.isRemoved) return { goTo: lobbyPath(viewer) };
  if (homework.hasClosed) return { goTo: closedPath(room, homework) };
  const followed = await followHomework(rooms, room, homework);
  if (!followed) return { goTo: lobbyPath(viewer) };
  const { playsAs } = followed.standingOf(member);
  await followed.mode.homework?.follow(homework.matchId, room, playsAs);
  const pupil = asPupil(member);
  const isClassPlaying = currentPath(viewer) !== lobbyPath(viewer);
  const wrap = (game: Screen): Screen => ({
    ...game,
    styles: [...(game.styles ?? []), ...roomStyles('pupil')],
    badge: views.template('badge', { pupil, roomPath: lobbyPath(viewer), isClassPlaying }),
    live: true,
  });
  return {
    id: homework.matchId,
    path: playingPath(room, homework),
    actor: { id: playsAs, role: 'player' },
    container: {
      revision: room.revision,
      key: `${pupil.name} ${pupil.avatar} ${isClassPlaying}`,
      wrap,
      watch: (listener) => rooms.watch(room.id, listener),
    },
  };
}
