import { isOpenHomework, type Room } from './room.js';

/** In a set-up's `bank` field, this stands for the questions that the room has missed. */
export const MISSED = 'missed';

/** The banks that a room's open homework draws on, and with `countsScreen` those of the game on screen. */
export function banksOn({ games, currentId }: Room, countsScreen: boolean): string[] {
  const on = games.filter((game) => isOpenHomework(game) || (countsScreen && game.matchId === currentId));
  const drawnOn = on.some(({ bank }) => bank === MISSED) ? games : on;
  return [...new Set(drawnOn.flatMap(({ bank }) => bank ?? []))];
}
