import { Router } from 'express';
import { ROOM } from '../../../../../school/rooms/access.js';
import { joinInfoOf } from '../../../../../school/rooms/join-info.js';
import { REST_MS, TEACHER_RECHECK_MS } from '../../../../../school/rooms/match-location.js';
import { reviewId } from '../../../../../school/rooms/review.js';
import { asPupil, isPresent, type Room } from '../../../../../school/rooms/room.js';
import {
  consolePath,
  currentPath,
  lobbyPath,
  REVIEW,
  type RoomViewer,
  reviewPath,
  type ScreenName,
} from '../../../../../school/rooms/viewer.js';
import { roomStyles, views as roomViews } from '../../../../../school/rooms/views.js';
import { redirect } from '../../../../../web/http/reply.js';
import { route, type Visit } from '../../../../../web/http/visit.js';
import type { LiveSource, PageState } from '../../../../../web/live/live-source.js';
import { type Screen, stampOf } from '../../../../../web/render/screen.js';
import { section } from '../../../web/views.js';
import { RACE_STYLES } from '../../climb/web/present-race.js';
import { viewRound } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { presentClass, type Reviewer } from './present-class.js';
import { type RouteServices, viewerOf } from './services.js';
import { views } from './views.js';

/** More than a class's matches will ever add up to, so that a change to the room outranks them all. */
const REVISIONS_PER_ROOM_CHANGE = 10_000_000;

function classScreen(visit: Visit, viewer: RoomViewer, reviewers: Reviewer[]): Screen {
  const { room, screen } = viewer;
  const isTeacher = screen === 'teacher';
  // Only the teacher's browser can work this out, so no pupil can tell whose lane is whose.
  const seed = 1 + Number.parseInt(visit.sign(`lanes ${room.reviewCall}`).slice(0, 7), 16);
  const body = presentClass(reviewers, seed, isTeacher ? Date.now() : null, visit.language);
  const paths = { consolePath: consolePath(room.id), projectorPath: lobbyPath({ room, screen: 'projector' }) };
  const joinInfo = joinInfoOf(visit, room);
  return {
    ...body,
    title: messages.say('title'),
    section,
    styles: [...RACE_STYLES, ...roomStyles(screen)],
    path: reviewPath(viewer),
    badge: joinInfo ? roomViews.template('join-badge', joinInfo) : undefined,
    stage: isTeacher ? views.template('hosting', { ...paths, matchId: REVIEW, race: body.stage }) : body.stage,
    live: true,
  };
}

/** The class's race follows the room, and the match of each pupil who is present. */
function raceSource(visit: Visit, screen: ScreenName, services: RouteServices): LiveSource {
  const { reviews, rooms } = services;
  const watched = new Map<string, () => void>();
  let onChange: (() => void) | null = null;

  const current = async (): Promise<PageState> => {
    const viewer = await viewerOf(visit, screen, services);
    if ('goTo' in viewer) return viewer;
    if (currentPath(viewer) !== reviewPath(viewer)) return { goTo: currentPath(viewer) };
    const { room } = viewer;
    const reviewers: Reviewer[] = [];
    let revision = room.revision * REVISIONS_PER_ROOM_CHANGE;
    for (const member of room.seats.filter(isPresent)) {
      const id = reviewId(room.id, member.personId);
      if (onChange && !watched.has(id)) watched.set(id, reviews.matches.watch(id, onChange));
      const match = await reviews.matches.peek(id);
      const { round, call, movedAt = 0 } = match?.state ?? {};
      revision += match?.revision ?? 0;
      reviewers.push({
        pupil: asPupil(member),
        round: round && round.call === room.reviewCall ? viewRound(round) : null,
        hasCome: call === room.reviewCall,
        movedAt,
      });
    }
    const key = `${revision} ${screen === 'teacher' && Math.floor(Date.now() / TEACHER_RECHECK_MS)}`;
    const draw = (): Screen => ({ ...classScreen(visit, viewer, reviewers), stamp: stampOf(revision, key) });
    return { revision, key, screen: draw, changesIn: TEACHER_RECHECK_MS };
  };

  const watch = (listener: () => void): (() => void) => {
    onChange = listener;
    const unwatchRoom = rooms.watch(visit.param('room'), listener);
    return () => {
      onChange = null;
      for (const unwatch of [unwatchRoom, ...watched.values()]) unwatch();
    };
  };
  return { current, watch, restMs: REST_MS[screen] };
}

/** The teacher's button, and the teacher's and the projector's pages while the class reviews. */
export function classRoutes(services: RouteServices): Router {
  const { rooms, access, streams } = services;
  const isCalled = ({ currentId, reviewCall }: Room): boolean => currentId === null && reviewCall !== undefined;
  const call = async (visit: Visit, room: Room): Promise<void> => {
    if (room.code !== null && rooms.review?.isOn() && !isCalled(room)) {
      await rooms.toLobby(room);
      await rooms.change(room.id, (now) =>
        now.code === null || isCalled(now) ? now : { ...now, reviewCall: now.revision },
      );
    }
    redirect(visit, reviewPath({ room, screen: 'teacher' }));
  };
  const router = Router().post(`${ROOM}/review`, access.route(call));
  for (const screen of ['teacher', 'projector'] as const) {
    const serve = (visit: Visit): Promise<void> => streams.serve(visit, raceSource(visit, screen, services));
    router.get(`/room/:room/${screen}/review`, route(serve));
  }
  return router;
}
