import { addDays, localDay } from '../../../lib/days.js';
import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { formatDay } from '../../../lib/i18n/format.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Screen } from '../../../web/render/screen.js';
import { type MountedMode, pictureOf } from '../class-mode.js';
import { isOpenHomework, type Member, type Room } from '../room.js';
import type { Rooms } from '../rooms.js';
import { consolePath } from '../viewer.js';
import { type Homework, homeworkIn, openHomeworkIn } from './closing.js';
import { messages } from './messages.js';
import { closedPath, playingPath, teachersPath } from './paths.js';
import { byStage, type FollowedHomework, followHomework } from './progress.js';
import { type Heading, type PupilsLine, STYLE, views } from './views.js';

/** Closed homework stays in the lists for this many days. */
const DAYS_LISTED = { pupil: 3, teacher: 21 } as const;

function dueOf(homework: Homework): Phrase {
  const today = localDay(Date.now());
  const { closes } = homework;
  if (isOpenHomework(homework) && closes === today) return messages.say('untilToday');
  if (isOpenHomework(homework) && closes === addDays(today, 1)) return messages.say('untilTomorrow');
  const key = isOpenHomework(homework) ? 'until' : 'closedOn';
  return { key, in: (language) => messages.in(language)(key, { day: formatDay(closes, language) }) };
}

export function headingOf(homework: Homework, mode: MountedMode): Heading {
  return {
    title: mode.title,
    topic: homework.topic ?? null,
    picture: pictureOf(mode),
    due: dueOf(homework),
    isOpen: isOpenHomework(homework),
  };
}

async function listed(rooms: Rooms, room: Room, days: number): Promise<FollowedHomework[]> {
  const since = addDays(localDay(Date.now()), -days);
  const closed = homeworkIn(room).filter(({ closes, hasClosed }) => hasClosed && closes >= since);
  const all = [...openHomeworkIn(room), ...closed.reverse()].map((homework) => followHomework(rooms, room, homework));
  return (await Promise.all(all)).filter((followed) => followed !== undefined);
}

export async function pupilsLines(rooms: Rooms, room: Room, member: Member): Promise<PupilsLine[]> {
  if (member.isRemoved) return [];
  return (await listed(rooms, room, DAYS_LISTED.pupil)).map(({ homework, mode, standingOf }) => ({
    ...headingOf(homework, mode),
    path: (homework.hasClosed ? closedPath : playingPath)(room, homework),
    progress: standingOf(member),
  }));
}

/** The lobby's sheet is the same with homework and without, so this one comes with the stage. */
export function withHomeworkList(lobby: Renderable, lines: PupilsLine[]): Renderable {
  if (lines.length === 0) return lobby;
  return (context) => {
    context.styles.add(STYLE);
    return views.template('pupil-list', { lobby, lines })(context);
  };
}

/** A room's address leads to the game on screen, so the pupil's page of that game links the homework too. */
export function withHomeworkLinks(screen: Screen, rooms: Rooms, room: Room): Screen {
  const links = openHomeworkIn(room).flatMap((homework) => {
    const mode = rooms.modes.get(homework.mode);
    return mode ? { ...headingOf(homework, mode), path: playingPath(room, homework) } : [];
  });
  return links.length === 0
    ? screen
    : { ...screen, stage: views.template('beside-game', { game: screen.stage, links }) };
}

/** The homework part of the teacher's page of a room. */
export async function teachersList(rooms: Rooms, room: Room): Promise<Renderable> {
  const lines = (await listed(rooms, room, DAYS_LISTED.teacher)).map((followed) => ({
    ...headingOf(followed.homework, followed.mode),
    path: teachersPath(room, followed.homework.matchId),
    counts: byStage(room, followed).map(({ stage, pupils }) => ({ stage, count: pupils.length })),
  }));
  const modes = rooms
    .offeredModes()
    .filter((mode) => mode.homework)
    .map(({ id, title }) => ({ id, title, path: `${consolePath(room.id)}/start/${id}?homework` }));
  return views.template('teacher-list', { lines, modes });
}
