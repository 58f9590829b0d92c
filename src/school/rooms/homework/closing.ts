import { localDay } from '../../../lib/days.js';
import { isOpenHomework, type Room, type RoomGame } from '../room.js';

export type Homework = RoomGame & { closes: string };

export function homeworkIn({ games }: Room): Homework[] {
  return games.filter((game): game is Homework => game.closes !== undefined);
}

export function findHomework(room: Room, matchId: string): Homework | undefined {
  return homeworkIn(room).find((game) => game.matchId === matchId);
}

/** The soonest to close comes first. */
export function openHomeworkIn(room: Room): Homework[] {
  return homeworkIn(room)
    .filter(isOpenHomework)
    .sort((one, other) => one.closes.localeCompare(other.closes));
}

/** Homework is open for the whole of its last day. */
export function hasPassed(lastDay: string, time: number): boolean {
  return lastDay < localDay(time);
}

/** Closes the open homework that `isChosen` picks. What is ended early has today as its last day. */
export function closeHomework(room: Room, time: number, isChosen: (homework: Homework) => boolean): Room {
  const closed = new Map<RoomGame, Homework>();
  for (const homework of openHomeworkIn(room).filter(isChosen)) {
    const closes = hasPassed(homework.closes, time) ? homework.closes : localDay(time);
    closed.set(homework, { ...homework, closes, hasClosed: true });
  }
  return closed.size === 0 ? room : { ...room, games: room.games.map((game) => closed.get(game) ?? game) };
}

/** Homework that has closed opens again. */
export function moveLastDay(room: Room, matchId: string, closes: string): Room {
  return {
    ...room,
    games: room.games.map((game) => (game.matchId === matchId ? { ...game, closes, hasClosed: false } : game)),
  };
}
