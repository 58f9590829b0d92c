import { Router } from 'express';
import { verbatim } from '../../lib/i18n/catalogue.js';
import { Problem } from '../../web/http/problem.js';
import { redirect } from '../../web/http/reply.js';
import { route, type Visit } from '../../web/http/visit.js';
import type { PageState } from '../../web/live/live-source.js';
import type { Streams } from '../../web/live/streams.js';
import { AVATARS } from '../../web/render/avatars.js';
import { type Screen, stampOf } from '../../web/render/screen.js';
import type { RoomAccess } from './access.js';
import { pupilsLines, withHomeworkList } from './homework/present.js';
import type { PupilsLine } from './homework/views.js';
import type { Membership } from './membership.js';
import { messages } from './messages.js';
import { lobbyStage } from './present-lobby.js';
import { changeMember } from './room.js';
import type { Rooms } from './rooms.js';
import { currentPath, lobbyPath, type RoomViewer, type ScreenName } from './viewer.js';
import { roomStyles } from './views.js';

function lobbyScreen(visit: Visit, viewer: RoomViewer, lines: PupilsLine[], hasReview: boolean): Screen {
  const { room } = viewer;
  return {
    title: verbatim(room.name),
    styles: [...roomStyles(viewer.screen), 'school/lobby'],
    path: lobbyPath(viewer),
    stage: withHomeworkList(lobbyStage(visit, viewer, false, hasReview), lines),
    live: true,
    stamp: stampOf(room.revision),
  };
}

interface LobbyServices {
  rooms: Rooms;
  access: RoomAccess;
  membership: Membership;
  streams: Streams;
}

function serveLobby(visit: Visit, screen: ScreenName, { rooms, access, streams }: LobbyServices): Promise<void> {
  const current = async (): Promise<PageState> => {
    const viewer = await access.viewerOf(visit, screen);
    if ('goTo' in viewer) return viewer;
    const { room, member } = viewer;
    if (currentPath(viewer) !== lobbyPath(viewer)) return { goTo: currentPath(viewer) };
    const lines = member ? await pupilsLines(rooms, room, member) : [];
    const hasReview = rooms.review?.isOn() ?? false;
    const homework = lines.map(({ path, due, progress }) => [path, due.in(visit.language), progress.done]);
    const key = member ? { member, code: room.code, homework } : room.revision;
    return {
      revision: room.revision,
      key,
      screen: () => lobbyScreen(visit, viewer, lines, hasReview),
      changesIn: null,
    };
  };
  return streams.serve(visit, { current, watch: (listener) => rooms.watch(visit.param('room'), listener) });
}

/** Between games: the pupil's waiting page and the projector's code. */
export function lobbyRoutes(services: LobbyServices): Router {
  const leave = async (visit: Visit): Promise<void> => {
    await services.membership.leave(visit, visit.param('room'));
    redirect(visit, '/join');
  };
  const chooseAvatar = async (visit: Visit): Promise<void> => {
    const viewer = await services.access.viewerOf(visit, 'pupil');
    if ('goTo' in viewer) return redirect(visit, viewer.goTo);
    const { room, member } = viewer;
    const avatar = visit.form.oneOf('avatar', AVATARS);
    if (!avatar) throw new Problem(422, messages.say('unknownAvatar'));
    if (member && !member.isRemoved && member.avatar !== avatar)
      await services.rooms.change(room.id, (current) => changeMember(current, member.personId, { avatar }));
    redirect(visit, lobbyPath(viewer));
  };
  return Router()
    .get(
      '/room/:room',
      route((visit) => serveLobby(visit, 'pupil', services)),
    )
    .get(
      '/room/:room/projector',
      route((visit) => serveLobby(visit, 'projector', services)),
    )
    .post('/room/:room/avatar', route(chooseAvatar))
    .post('/room/:room/leave', route(leave));
}
