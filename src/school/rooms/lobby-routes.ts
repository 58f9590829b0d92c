import { Router } from 'express';
import { verbatim } from '../../lib/i18n/catalogue.js';
import { Refusal } from '../../lib/refusal.js';
import { redirect } from '../../web/http/reply.js';
import { route, type Visit } from '../../web/http/visit.js';
import { type PageState, serveLive } from '../../web/live/live-source.js';
import { type Screen, stampOf } from '../../web/render/screen.js';
import type { RoomDoor, RoomSeat } from '../home/join.js';
import { readName } from '../players/person.js';
import { type Attendee, attend, holderOf, lobbyPath, rightfulPath, type ScreenName } from './attendance.js';
import { doorOf, qrOf } from './door.js';
import { messages } from './messages.js';
import { changeSeat, isPresent, join, seatHeldBy } from './room.js';
import { type Rooms, roomPath } from './rooms.js';
import { views } from './views.js';

function lobbyScreen(visit: Visit, attendee: Attendee): Screen {
  const { room, seat } = attendee;
  const path = lobbyPath(attendee);
  const stage = seat
    ? views.template('waiting', { path, seat, roomName: room.name })
    : views.template('projector', {
        name: room.name,
        door: doorOf(visit, room),
        qr: qrOf(`${visit.networkOrigin}/join/${room.code?.toUpperCase()}`),
        pupils: room.seats.filter(isPresent),
      });
  return {
    title: verbatim(room.name),
    styles: ['school/room', 'school/lobby'],
    path,
    stage,
    live: 'waiting',
    stamp: stampOf(room.revision),
  };
}

function serveLobby(visit: Visit, rooms: Rooms, screen: ScreenName): Promise<void> {
  const look = async (): Promise<PageState> => {
    const attendee = await attend(visit, rooms, screen);
    if ('goTo' in attendee) return attendee;
    const { room, seat } = attendee;
    if (rightfulPath(attendee) !== lobbyPath(attendee)) return { goTo: rightfulPath(attendee) };
    const key = seat ?? room.revision;
    return { revision: room.revision, key, screen: () => lobbyScreen(visit, attendee), changesIn: null };
  };
  return serveLive(visit, { look, watch: (listener) => rooms.watch(visit.param('room'), listener) });
}

/** Between games: the pupil's waiting page and the projector's code. */
export function lobbyRoutes(rooms: Rooms): Router {
  const leave = async (visit: Visit): Promise<void> => {
    const attendee = await attend(visit, rooms, 'pupil');
    if ('room' in attendee) await freeOwnSeat(visit, rooms, attendee.room.id);
    redirect(visit, '/join');
  };
  return Router()
    .get(
      '/room/:room',
      route((visit) => serveLobby(visit, rooms, 'pupil')),
    )
    .get(
      '/room/:room/projector',
      route((visit) => serveLobby(visit, rooms, 'projector')),
    )
    .post('/room/:room/leave', route(leave));
}

async function freeOwnSeat(visit: Visit, rooms: Rooms, roomId: string): Promise<void> {
  if (!(await rooms.get(roomId))) return;
  await rooms.change(roomId, (room) => {
    const seat = seatHeldBy(room, holderOf(visit));
    return seat && !seat.isRemoved ? changeSeat(room, seat.personId, { holder: null }) : room;
  });
}

/** What /join and the home page need of rooms. */
export function roomDoor(rooms: Rooms): RoomDoor {
  const idIn = (path: string): string | undefined => /^\/room\/(\w+)$/.exec(path)?.[1];
  return {
    leadsToRoom: (path) => idIn(path) !== undefined,

    async enter(visit: Visit, path: string): Promise<Refusal | null> {
      const roomId = idIn(path) ?? '';
      const name = readName(visit.form.text('name'));
      if (name instanceof Refusal) return name;
      const room = await rooms.change(roomId, (current) => join(current, holderOf(visit), name));
      if (!room || room instanceof Refusal) return room ?? new Refusal(messages.say('roomIsClosed'), 'code');
      if (visit.facts.roomId !== roomId) await visit.changeFacts((facts) => ({ ...facts, roomId }));
      return null;
    },

    leave: (visit) => freeOwnSeat(visit, rooms, visit.facts.roomId ?? ''),

    async seatOf(visit: Visit): Promise<RoomSeat | null> {
      const room = await rooms.get(visit.facts.roomId ?? '');
      const seat = room && seatHeldBy(room, holderOf(visit));
      if (!room || !seat) return null;
      return { path: roomPath(room.id), label: messages.say('backToRoom', { room: room.name, name: seat.name }) };
    },
  };
}
