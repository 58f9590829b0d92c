import { Router } from 'express';
import { Refusal } from '../../../lib/refusal.js';
import { DeadEnd } from '../../../web/http/problem.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import { route, type Visit } from '../../../web/http/visit.js';
import type { PageState } from '../../../web/live/live-source.js';
import type { Streams } from '../../../web/live/streams.js';
import { type Screen, stampOf } from '../../../web/render/screen.js';
import { messages as settingsMessages } from '../../settings/messages.js';
import { ROOM, type RoomAccess } from '../access.js';
import { joinInfoOf } from '../join-info.js';
import { roomsTab } from '../present-console.js';
import type { Room } from '../room.js';
import type { Rooms } from '../rooms.js';
import { consolePath, lobbyPath } from '../viewer.js';
import { roomStyles } from '../views.js';
import { closeHomework, findHomework, moveLastDay } from './closing.js';
import { readLastDay, suggestedLastDay } from './last-day.js';
import { messages } from './messages.js';
import { playingPath, teachersPath } from './paths.js';
import { headingOf } from './present.js';
import { byStage, type FollowedHomework, followHomework } from './progress.js';
import { refuseMoreHomework } from './setup.js';
import { STYLE, views } from './views.js';

const HOMEWORK = `${ROOM}/homework/:homework`;

function overviewScreen(visit: Visit, room: Room, followed: FollowedHomework): Screen {
  const { homework, mode, revision } = followed;
  const path = teachersPath(room, homework.matchId);
  const stage = views.template('overview', {
    ...headingOf(homework, mode),
    path,
    roomName: room.name,
    roomPath: consolePath(room.id),
    resultsPath: `${consolePath(room.id)}/results?game=${room.games.indexOf(homework) + 1}`,
    joinInfo: joinInfoOf(visit, { ...room, code: room.code ?? room.homeworkCode ?? null }),
    lastDay: homework.hasClosed ? suggestedLastDay() : homework.closes,
    stages: byStage(room, followed),
  });
  const stamp = stampOf(room.revision + revision);
  return roomsTab({ title: messages.say('homework'), path, stage, live: true, stamp });
}

interface HomeworkServices {
  rooms: Rooms;
  access: RoomAccess;
  streams: Streams;
}

/** The teacher's page of a piece of homework, and the pupil's once it has closed. */
export function homeworkRoutes({ rooms, access, streams }: HomeworkServices): Router {
  const find = async (visit: Visit, room: Room): Promise<FollowedHomework> => {
    const homework = findHomework(room, visit.param('homework'));
    const followed = homework && (await followHomework(rooms, room, homework));
    if (followed) return followed;
    throw new DeadEnd(teachersPath(room, encodeURIComponent(visit.param('homework'))), {
      title: messages.say('gone'),
      text: messages.say('goneText'),
      next: { path: consolePath(room.id), label: messages.say('toRoom') },
    });
  };

  const serveOverview = async (visit: Visit, first: Room): Promise<void> => {
    const { homework, mode } = await find(visit, first);
    const current = async (): Promise<PageState> => {
      const viewer = await access.viewerOf(visit, 'teacher');
      if ('goTo' in viewer) return viewer;
      const followed = await find(visit, viewer.room);
      const revision = viewer.room.revision + followed.revision;
      return { revision, key: revision, screen: () => overviewScreen(visit, viewer.room, followed), changesIn: null };
    };
    const watch = (listener: () => void): (() => void) => {
      const unwatch = [rooms.watch(first.id, listener), mode.homework?.watch(homework.matchId, listener)];
      return () => {
        for (const stop of unwatch) stop?.();
      };
    };
    await streams.serve(visit, { current, watch });
  };

  const extend = async (visit: Visit, room: Room): Promise<void> => {
    const followed = await find(visit, room);
    const { homework } = followed;
    const day = rooms.switchedOffMode(homework)
      ? new Refusal(settingsMessages.say('switchedOff'))
      : (homework.hasClosed && refuseMoreHomework(room)) || readLastDay(visit);
    if (day instanceof Refusal) return refuse(visit, overviewScreen(visit, room, followed), day);
    await rooms.change(room.id, (current) => moveLastDay(current, homework.matchId, day));
    await rooms.issueHomeworkCode(room.id);
    redirect(visit, teachersPath(room, homework.matchId));
  };

  const end = async (visit: Visit, room: Room): Promise<void> => {
    const { matchId } = (await find(visit, room)).homework;
    await rooms.change(room.id, (current) => closeHomework(current, Date.now(), (game) => game.matchId === matchId));
    redirect(visit, teachersPath(room, matchId));
  };

  const showClosed = async (visit: Visit): Promise<void> => {
    const viewer = await access.viewerOf(visit, 'pupil');
    if ('goTo' in viewer) return redirect(visit, viewer.goTo);
    const { room, member } = viewer;
    const homework = findHomework(room, visit.param('homework'));
    const mode = rooms.modes.get(homework?.mode ?? '');
    if (!homework || !mode || !member || member.isRemoved) return redirect(visit, lobbyPath(viewer));
    if (!homework.hasClosed) return redirect(visit, playingPath(room, homework));
    const progress = (await followHomework(rooms, room, homework))?.standingOf(member) ?? null;
    show(visit, {
      title: messages.say('hasClosed'),
      styles: [...roomStyles('pupil'), STYLE],
      stage: views.template('closed', { ...headingOf(homework, mode), progress, roomPath: lobbyPath(viewer) }),
    });
  };

  return Router()
    .get(HOMEWORK, access.route(serveOverview))
    .post(`${HOMEWORK}/extend`, access.route(extend))
    .post(`${HOMEWORK}/end`, access.route(end))
    .get('/room/:room/homework/:homework', route(showClosed));
}
