import { Router } from 'express';
import { withHomeworkLinks } from '../../../../../school/rooms/homework/present.js';
import { masteryPath, reviewId } from '../../../../../school/rooms/review.js';
import { asPupil, type Member, type Room } from '../../../../../school/rooms/room.js';
import type { Rooms } from '../../../../../school/rooms/rooms.js';
import { currentPath, lobbyPath, reviewPath } from '../../../../../school/rooms/viewer.js';
import { roomStyles, views as roomViews } from '../../../../../school/rooms/views.js';
import { redirect } from '../../../../../web/http/reply.js';
import { route, type Visit } from '../../../../../web/http/visit.js';
import type { PageState } from '../../../../../web/live/live-source.js';
import type { MatchLocation } from '../../../../../web/matches/match-view.js';
import { type Screen, stampOf } from '../../../../../web/render/screen.js';
import { readMove } from '../../../web/forms.js';
import { isAtTop } from '../../climb/rules/climber.js';
import { ascentOf, currentRound, type Occasion, type State } from '../rules/state.js';
import { masteryScreen } from './present-mastery.js';
import { presentRound } from './present-round.js';
import { occasionOf } from './reviews.js';
import { type RouteServices, viewerOf } from './services.js';
import { views } from './views.js';

/** A pupil who is free to review. */
interface Reviewing {
  room: Room;
  member: Member;
  occasion: Occasion;
  state: State | undefined;
  roundPath: string;
  /** Null while the class is reviewing, since the room would lead straight back. */
  roomPath: string | null;
  /** The teacher has called a review, and this pupil is yet to be dealt in. */
  isCalled: boolean;
}

/** A game in class comes first, so a pupil who is in one is sent to it. */
async function reviewingOf(visit: Visit, services: RouteServices): Promise<Reviewing | { goTo: string }> {
  const viewer = await viewerOf(visit, 'pupil', services);
  if ('goTo' in viewer) return viewer;
  const { room, member } = viewer;
  const [path, roundPath] = [currentPath(viewer), reviewPath(viewer)];
  if (!member || member.isRemoved || ![lobbyPath(viewer), roundPath].includes(path)) return { goTo: path };
  const occasion = occasionOf(room, member);
  const state = await services.reviews.stateOf(room, member);
  const isCalled = occasion.call !== null && state?.call !== occasion.call;
  return { room, member, occasion, state, roundPath, roomPath: path === roundPath ? null : path, isCalled };
}

/** Changes whenever `insideRoom` would. */
function keyOf({ member, roomPath, occasion }: Reviewing): string {
  return `${asPupil(member).name} ${roomPath} ${occasion.day} ${occasion.gamesOn}`;
}

function insideRoom(screen: Screen, { room, member, roomPath }: Reviewing, rooms: Rooms): Screen {
  const name = roomViews.template('pupil-badge', asPupil(member));
  const badge = roomPath ? views.template('badge', { name: asPupil(member).name, roomPath }) : name;
  const inside = { ...screen, styles: [...(screen.styles ?? []), ...roomStyles('pupil')], badge, live: true };
  return roomPath ? inside : withHomeworkLinks(inside, rooms, room);
}

/** Each pupil is dealt in as their screen comes, which serves latecomers too. */
async function locateRound(visit: Visit, services: RouteServices): Promise<MatchLocation | { goTo: string }> {
  const { reviews, rooms } = services;
  const reviewing = await reviewingOf(visit, services);
  if ('goTo' in reviewing) return reviewing;
  const { room, member, occasion, roundPath, roomPath, isCalled } = reviewing;
  if (isCalled) await reviews.deal(room, member, visit.language, false);
  const state = isCalled ? await reviews.stateOf(room, member) : reviewing.state;
  if (!currentRound(state, occasion)) {
    const wasCalledOff = typeof state?.round?.call === 'number';
    return { goTo: wasCalledOff && roomPath ? roomPath : masteryPath(room.id) };
  }
  return {
    id: reviewId(room.id, member.personId),
    path: roundPath,
    actor: { id: member.personId, role: 'player' },
    container: {
      revision: room.revision,
      key: keyOf(reviewing),
      wrap: (screen) => insideRoom(screen, reviewing, rooms),
      watch: (listener) => rooms.watch(room.id, listener),
    },
  };
}

async function masteryState(visit: Visit, services: RouteServices): Promise<PageState> {
  const reviewing = await reviewingOf(visit, services);
  if ('goTo' in reviewing) return reviewing;
  const { room, member, occasion, state, roundPath, roomPath, isCalled } = reviewing;
  if (isCalled) return { goTo: roundPath };
  const round = currentRound(state, occasion);
  const page = {
    schedule: await services.reviews.scheduleOf(room, member, occasion.day),
    path: masteryPath(room.id),
    roundPath: round && !isAtTop(ascentOf(round)) ? roundPath : null,
    roomPath,
  };
  const { counts, due, withheld } = page.schedule;
  const key = JSON.stringify([keyOf(reviewing), page.roundPath, counts, due.length, withheld]);
  const screen = (): Screen => ({
    ...insideRoom(masteryScreen(visit, page), reviewing, services.rooms),
    stamp: stampOf(room.revision, key),
  });
  return { revision: room.revision, key, screen, changesIn: null };
}

/** A pupil's page of what they have mastered, and their rounds. */
export function pupilRoutes(services: RouteServices): Router {
  const { reviews, rooms, streams, matchService } = services;
  const showMastery = (visit: Visit): Promise<void> =>
    streams.serve(visit, {
      current: () => masteryState(visit, services),
      watch: (listener) => rooms.watch(visit.param('room'), listener),
    });
  const start = async (visit: Visit): Promise<void> => {
    const reviewing = await reviewingOf(visit, services);
    if ('goTo' in reviewing) return redirect(visit, reviewing.goTo);
    const { room, member, occasion, roundPath } = reviewing;
    await reviews.deal(room, member, visit.language, true);
    const round = currentRound(await reviews.stateOf(room, member), occasion);
    redirect(visit, round && !isAtTop(ascentOf(round)) ? roundPath : masteryPath(room.id));
  };
  const router = Router().get('/room/:room/review', route(showMastery)).post('/room/:room/review', route(start));
  const pages = matchService.pages(router, reviews.matches, {
    pattern: '/room/:room/pupil/review',
    present: presentRound,
    locate: (visit) => locateRound(visit, services),
  });
  for (const kind of ['answer', 'next'] as const) pages.action(kind, ({ form }) => readMove(kind, form));
  return router;
}
