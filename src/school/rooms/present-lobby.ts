import type { Visit } from '../../web/http/visit.js';
import { AVATARS, avatarOf } from '../../web/render/avatars.js';
import type { Renderable } from '../../web/render/context.js';
import { joinInfoOf, qrOf } from './join-info.js';
import { masteryPath } from './review.js';
import { asPupil, isPresent } from './room.js';
import { lobbyPath, type RoomViewer } from './viewer.js';
import { views } from './views.js';

/** A pupil's waiting page, or the projector's big code. */
export function lobbyStage(visit: Visit, viewer: RoomViewer, isPaused = false, hasReview = false): Renderable {
  const { room, member } = viewer;
  if (member)
    return views.template('waiting', {
      path: lobbyPath(viewer),
      member,
      avatars: { path: lobbyPath(viewer), avatars: AVATARS, chosen: avatarOf(member) },
      roomName: room.name,
      reviewPath: hasReview && room.games.length > 0 ? masteryPath(room.id) : null,
      lessonCode: member.holder ? null : room.code,
    });
  return views.template('projector', {
    name: room.name,
    isPaused,
    joinInfo: joinInfoOf(visit, room),
    qr: qrOf(`${visit.publicOrigin}/join/${room.code?.toUpperCase()}`),
    pupils: room.seats.filter(isPresent).map(asPupil),
  });
}
