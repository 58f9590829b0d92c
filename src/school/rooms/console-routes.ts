import { Router } from 'express';
import type { Random } from '../../engine/random.js';
import { range } from '../../lib/lists.js';
import { Refusal } from '../../lib/refusal.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import { route, type Visit } from '../../web/http/visit.js';
import type { PageState } from '../../web/live/live-source.js';
import type { Streams } from '../../web/live/streams.js';
import { idOfForm } from '../../web/matches/new-match.js';
import { readName } from '../players/person.js';
import type { Auth } from '../teachers/auth.js';
import type { Teacher } from '../teachers/teachers.js';
import { ROOM, type RoomAccess } from './access.js';
import { messages } from './messages.js';
import { consoleScreen, roomsScreen } from './present-console.js';
import { withTeamSeats } from './pupils/team-devices.js';
import { MOST_PUPILS, MOST_TEAMS, makeTeams, type Room } from './room.js';
import type { Rooms } from './rooms.js';
import { consolePath } from './viewer.js';

const MOST_ROOMS = 200;
const LONGEST_ROOM_NAME = 60;

interface ConsoleServices {
  rooms: Rooms;
  access: RoomAccess;
  auth: Auth;
  streams: Streams;
  random: Random;
}

/** The teacher's list of rooms, and each room's own page. */
export function consoleRoutes({ rooms, access, auth, streams, random }: ConsoleServices): Router {
  const create = async (visit: Visit, teacher: Teacher): Promise<void> => {
    const own = await rooms.ownedBy(teacher.id);
    const typed = visit.form.text('name').trim() || messages.in(visit.language)('defaultName');
    const name = readName(typed, 'name', LONGEST_ROOM_NAME);
    if (name instanceof Refusal) return refuse(visit, roomsScreen(own, rooms), name);
    if (own.length >= MOST_ROOMS)
      return refuse(visit, roomsScreen(own, rooms), new Refusal(messages.say('tooManyRooms', { most: MOST_ROOMS })));
    const id = idOfForm(visit);
    await rooms.create(id, teacher.id, name);
    redirect(visit, consolePath(id));
  };

  const serveConsole = (visit: Visit): Promise<void> => {
    const current = async (): Promise<PageState> => {
      const viewer = await access.viewerOf(visit, 'teacher');
      if ('goTo' in viewer) return viewer;
      const { room } = viewer;
      const screen = await consoleScreen(visit, rooms, room);
      return { revision: room.revision, key: room.revision, screen: () => screen, changesIn: null };
    };
    return streams.serve(visit, { current, watch: (listener) => rooms.watch(visit.param('room'), listener) });
  };

  const changeTeams = async (visit: Visit, room: Room): Promise<void> => {
    const teams = visit.form.wholeNumber('teams', 0, MOST_TEAMS);
    if (teams === null || teams === 1) {
      return refuse(visit, await consoleScreen(visit, rooms, room), new Refusal(messages.say('badTeams'), 'teams'));
    }
    // The wedges on the board belong to the teams as they stand.
    if ((await rooms.modeUnderWay(room))?.needsTeams) {
      return refuse(
        visit,
        await consoleScreen(visit, rooms, room),
        new Refusal(messages.say('teamsArePlaying'), 'teams'),
      );
    }
    const isShared = visit.form.text('shared') === 'on';
    const names = range(isShared ? teams : 0, 1).map((number) => messages.in(visit.language)('team', { number }));
    const changed = await rooms.change(room.id, (current) => {
      if (isShared && teams === 0) return new Refusal(messages.say('badTeams'), 'teams');
      const next = makeTeams(withTeamSeats(current, names), teams, random);
      return next.seats.length > MOST_PUPILS ? new Refusal(messages.say('roomFull', { most: MOST_PUPILS })) : next;
    });
    if (changed instanceof Refusal) return refuse(visit, await consoleScreen(visit, rooms, room), changed);
    redirect(visit, consolePath(room.id));
  };

  const router = Router()
    .get(
      ['/teacher', '/teacher/rooms'],
      auth.route(async (visit, teacher) => show(visit, roomsScreen(await rooms.ownedBy(teacher.id), rooms))),
    )
    .post('/teacher/rooms', auth.route(create))
    .get(ROOM, route(serveConsole))
    .post(`${ROOM}/teams`, access.route(changeTeams))
    .post(
      `${ROOM}/delete`,
      access.route(async (visit, room) => {
        await rooms.delete(room);
        redirect(visit, '/teacher');
      }),
    );

  const switches: Record<string, (room: Room) => Promise<unknown>> = {
    lock: ({ id }) => rooms.change(id, (room) => ({ ...room, isLocked: true })),
    unlock: ({ id }) => rooms.change(id, (room) => ({ ...room, isLocked: false })),
    open: ({ id }) => rooms.open(id),
    close: (room) => rooms.close(room),
  };
  for (const [name, act] of Object.entries(switches)) {
    router.post(
      `${ROOM}/${name}`,
      access.route(async (visit, room) => {
        await act(room);
        redirect(visit, consolePath(room.id));
      }),
    );
  }
  return router;
}
