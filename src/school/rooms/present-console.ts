import { type Phrase, verbatim } from '../../lib/i18n/catalogue.js';
import type { Language } from '../../lib/i18n/language.js';
import { displayCode } from '../../lib/ids.js';
import { range } from '../../lib/lists.js';
import type { Visit } from '../../web/http/visit.js';
import type { Renderable } from '../../web/render/context.js';
import type { Option } from '../../web/render/fields.js';
import { type Screen, stampOf } from '../../web/render/screen.js';
import { teacherScreen } from '../teachers/views.js';
import { pictureOf } from './class-mode.js';
import { teachersList } from './homework/present.js';
import { STYLE as HOMEWORK_STYLE } from './homework/views.js';
import { joinInfoOf } from './join-info.js';
import { hasTiedComputer } from './joining.js';
import { messages } from './messages.js';
import { oneScreenFor } from './one-screen/setup.js';
import { views as oneScreenViews } from './one-screen/views.js';
import { currentGame, hasOpenHomework, isOfTheClass, isOnOffer, isPresent, MOST_TEAMS, type Room } from './room.js';
import type { RoomSummary, Rooms } from './rooms.js';
import { consolePath, currentPath, REVIEW } from './viewer.js';
import { views } from './views.js';

const LATEST_ROOMS = 12;

export function roomsTab(screen: Screen): Screen {
  return teacherScreen('rooms', { ...screen, styles: ['school/room', 'school/console', HOMEWORK_STYLE] });
}

export function teamCountOptions(language: Language): Option[] {
  const counts = range(MOST_TEAMS - 1, 2);
  return counts.map((count) => ({ value: count, label: messages.in(language)('teamCount', { count }) }));
}

/** The short way to a game with no devices. A teacher with many rooms is offered the latest. */
function oneScreenOffer(rooms: RoomSummary[], all: Rooms): Renderable {
  const modes = all.offeredModes().flatMap((mode) => {
    const twin = oneScreenFor(mode, all.modes);
    return twin ? { id: mode.id, picture: pictureOf(twin), title: twin.title } : [];
  });
  return oneScreenViews.template('offer', {
    rooms: rooms.slice(0, LATEST_ROOMS).map(({ id, name }) => ({ value: id, label: name })),
    modes,
  });
}

export function roomsScreen(rooms: RoomSummary[], all: Rooms): Screen {
  const stage = views.template('rooms', {
    oneScreen: oneScreenOffer(rooms, all),
    rooms: rooms.map((room) => ({ ...room, shownCode: room.code && displayCode(room.code) })),
  });
  return roomsTab({ title: messages.say('rooms'), path: '/teacher', stage });
}

/** Nobody is absent from a room that is closed. */
function headcountOf(room: Room): Phrase {
  const members = room.seats.filter((member) => isPresent(member) || isOfTheClass(room, member));
  const [count, here] = [members.length, members.filter(isPresent).length];
  const isAnyAway = room.code !== null && here < count;
  return isAnyAway ? messages.say('hereOf', { here, count }) : messages.say('pupilCount', { count });
}

export async function consoleScreen(visit: Visit, rooms: Rooms, room: Room): Promise<Screen> {
  const { id, name, seats, teams, revision } = room;
  const path = consolePath(id);
  const playing = rooms.modes.get(currentGame(room)?.mode ?? '');
  const title = playing?.title ?? (room.reviewCall === undefined ? null : messages.say('review'));
  const stage = views.template('console', {
    id,
    path,
    name,
    joinInfo: joinInfoOf(visit, room),
    homeworkInfo: hasOpenHomework(room) ? joinInfoOf(visit, { ...room, code: room.homeworkCode ?? null }) : null,
    current: title && {
      title,
      path: currentPath({ room, screen: 'teacher', member: undefined }),
      matchId: room.currentId ?? REVIEW,
    },
    review: rooms.review?.isOn() ? { endsGame: (await rooms.modeUnderWay(room)) !== undefined } : null,
    switchedOff: playing ? null : (rooms.switchedOffMode(room.games.at(-1))?.title ?? null),
    modes: rooms.offeredModes().map((mode) => ({ ...mode, picture: pictureOf(mode) })),
    homework: await teachersList(rooms, room),
    pupils: {
      path,
      tied: seats.filter((member) => hasTiedComputer(room, member)).map(({ personId }) => personId),
      heading: headcountOf(room),
      isOpen: room.code !== null,
      members: seats
        .filter((member) => isOnOffer(room, member))
        .sort((one, other) => (one.team ?? 0) - (other.team ?? 0) || one.name.localeCompare(other.name)),
    },
    teams,
    sharesDevices: room.teamSeats !== undefined,
    teamOptions: [{ value: 0, label: messages.in(visit.language)('noTeams') }, ...teamCountOptions(visit.language)],
  });
  return roomsTab({ title: verbatim(name), path, stage, live: true, stamp: stampOf(revision) });
}
