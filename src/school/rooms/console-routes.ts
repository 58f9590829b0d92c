import { Router } from 'express';
import type { Random } from '../../engine/random.js';
import { Refusal } from '../../lib/refusal.js';
import { notFound } from '../../web/http/problem.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import { route, type Visit } from '../../web/http/visit.js';
import type { PageState } from '../../web/live/live-source.js';
import type { Streams } from '../../web/live/streams.js';
import { idOfForm } from '../../web/matches/new-match.js';
import type { Screen } from '../../web/render/screen.js';
import { readName } from '../players/person.js';
import type { Auth } from '../teachers/auth.js';
import type { Teacher } from '../teachers/teachers.js';
import { ROOM, type RoomAccess } from './access.js';
import { messages } from './messages.js';
import { consoleScreen, pupilModal, roomsScreen } from './present-console.js';
import { changeMember, type Member, MOST_TEAMS, makeTeams, type Room, readmit, rename } from './room.js';
import type { Rooms } from './rooms.js';
import { consolePath } from './viewer.js';

const MOST_ROOMS = 200;

function memberIn(visit: Visit, room: Room): Member {
  const member = room.seats.find(({ personId }) => personId === visit.param('pupil'));
  if (!member) throw notFound();
  return member;
}

function editPupil({ form }: Visit, room: Room, member: Member): Room | Refusal {
  const action = form.text('action');
  if (action === 'free') return changeMember(room, member.personId, { holder: null });
  if (action === 'remove') return changeMember(room, member.personId, { isRemoved: true });
  if (action === 'readmit') return readmit(room, member);
  const name = readName(form.text('name'));
  const team = form.wholeNumber('team', 0, room.teams - 1) ?? member.team;
  return name instanceof Refusal ? name : rename(changeMember(room, member.personId, { team }), member.personId, name);
}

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
    const name = readName(visit.form.text('name').trim() || messages.in(visit.language)('defaultName'));
    if (name instanceof Refusal) return refuse(visit, roomsScreen(own), name);
    if (own.length >= MOST_ROOMS)
      return refuse(visit, roomsScreen(own), new Refusal(messages.say('tooManyRooms', { most: MOST_ROOMS })));
    const id = idOfForm(visit);
    await rooms.create(id, teacher.id, name);
    redirect(visit, consolePath(id));
  };

  const serveConsole = (visit: Visit): Promise<void> => {
    const current = async (): Promise<PageState> => {
      const viewer = await access.viewerOf(visit, 'teacher');
      if ('goTo' in viewer) return viewer;
      const { room } = viewer;
      return {
        revision: room.revision,
        key: room.revision,
        screen: () => consoleScreen(visit, rooms, room),
        changesIn: null,
      };
    };
    return streams.serve(visit, { current, watch: (listener) => rooms.watch(visit.param('room'), listener) });
  };

  const pupilScreen = (visit: Visit, room: Room): Screen => ({
    ...consoleScreen(visit, rooms, room),
    modal: pupilModal(room, memberIn(visit, room), visit.language),
  });

  const changePupil = async (visit: Visit, room: Room): Promise<void> => {
    const changed = await rooms.change(room.id, (current) => editPupil(visit, current, memberIn(visit, current)));
    if (changed instanceof Refusal) refuse(visit, pupilScreen(visit, room), changed);
    else redirect(visit, consolePath(room.id));
  };

  const changeTeams = async (visit: Visit, room: Room): Promise<void> => {
    const teams = visit.form.wholeNumber('teams', 0, MOST_TEAMS);
    if (teams === null || teams === 1) {
      return refuse(visit, consoleScreen(visit, rooms, room), new Refusal(messages.say('badTeams'), 'teams'));
    }
    // The wedges on the board belong to the teams as they stand.
    if ((await rooms.modeUnderWay(room))?.needsTeams) {
      return refuse(visit, consoleScreen(visit, rooms, room), new Refusal(messages.say('teamsArePlaying'), 'teams'));
    }
    await rooms.change(room.id, (current) => makeTeams(current, teams, random));
    redirect(visit, consolePath(room.id));
  };

  const router = Router()
    .get(
      ['/teacher', '/teacher/rooms'],
      auth.route(async (visit, teacher) => show(visit, roomsScreen(await rooms.ownedBy(teacher.id)))),
    )
    .post('/teacher/rooms', auth.route(create))
    .get(ROOM, route(serveConsole))
    .get(
      `${ROOM}/pupils/:pupil`,
      access.route((visit, room) => show(visit, pupilScreen(visit, room))),
    )
    .post(`${ROOM}/pupils/:pupil`, access.route(changePupil))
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
