import type { Language } from '../../lib/i18n/language.js';
import type { RoomGame } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';

export function modeTitle(rooms: Rooms, { mode }: RoomGame, language: Language): string {
  return rooms.modes.get(mode)?.title.in(language) ?? mode;
}

/** As the results and their downloads call a game: "3. Trivial". */
export function numberedTitle(rooms: Rooms, played: { number: number; game: RoomGame }, language: Language): string {
  return `${played.number}. ${modeTitle(rooms, played.game, language)}`;
}
