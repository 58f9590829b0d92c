import type { Language } from '../../../lib/i18n/language.js';
import type { GameRecord } from '../../rooms/game-record.js';
import type { RecordedGame } from '../../rooms/records.js';
import { isOfTheClass, type Member, type Room, type RoomGame } from '../../rooms/room.js';
import { creditShare } from '../counts.js';
import { pupilsIn } from '../report.js';
import { summaryOf } from '../summary.js';

export type Marking = NonNullable<Room['marking']>;
export const SCALES = [10, 100] as const;

/** Marks are kept as shares from 0 to 1, and null is a blank. They are scaled and rounded only to be shown. */
export type Share = number | null;

export interface MarkedGame extends RecordedGame {
  /** In the order of the room's members. */
  shares: Share[];
  mean: Share;
}

export interface PupilMarks {
  pupil: Member;
  /** Their place among each game's shares. */
  seat: number;
  /** The mean of the games that count. */
  overall: Share;
}

export interface Markbook {
  marking: Marking;
  /** The games that give a mark, oldest first, whether they count or not. */
  games: MarkedGame[];
  rows: PupilMarks[];
}

const USUAL_MARKING: Marking = { outOf: 10, zeroesUndone: false };

export function markingOf(room: Room): Marking {
  return room.marking ?? USUAL_MARKING;
}

export function isCounted(game: RoomGame): boolean {
  return game.isCounted ?? true;
}

/** Blanks are left out. */
export function meanOf(shares: Share[]): Share {
  let [sum, count] = [0, 0];
  for (const share of shares) {
    if (share === null) continue;
    sum += share;
    count++;
  }
  return count > 0 ? sum / count : null;
}

/** Homework that has closed without this pupil beginning it. */
export function isUndone(room: Room, { number, game, record }: RecordedGame, pupil: Member): boolean {
  const wasSet = isOfTheClass(room, pupil) && number > (pupil.gamesBefore ?? 0);
  return game.hasClosed === true && wasSet && !summaryOf(record).byPupil.has(pupil.personId);
}

/** Roulette and a battleship without questions ask nothing. Homework is listed before anybody has begun it. */
function givesMarks({ game, record }: RecordedGame): boolean {
  return summaryOf(record).byPupil.size > 0 || (game.closes !== undefined && record.log.questions.length > 0);
}

/** A game's marks are remembered until its record or its room changes. */
const lastMarked = new WeakMap<GameRecord, { room: Room; marked: MarkedGame }>();

function marked(room: Room, played: RecordedGame): MarkedGame {
  const last = lastMarked.get(played.record);
  if (last?.room === room) return last.marked;
  const { byPupil } = summaryOf(played.record);
  const shares = room.seats.map(
    (pupil) =>
      creditShare(byPupil.get(pupil.personId)) ??
      (markingOf(room).zeroesUndone && isUndone(room, played, pupil) ? 0 : null),
  );
  const made = { ...played, shares, mean: meanOf(shares) };
  lastMarked.set(played.record, { room, marked: made });
  return made;
}

export function markbookOf(room: Room, played: RecordedGame[], language: Language): Markbook {
  const games = played.filter(givesMarks).map((one) => marked(room, one));
  const counted = games.filter(({ game }) => isCounted(game));
  const rows = pupilsIn(room, games, language).map((pupil) => {
    const seat = room.seats.indexOf(pupil);
    return { pupil, seat, overall: meanOf(counted.map(({ shares }) => shares[seat] ?? null)) };
  });
  return { marking: markingOf(room), games, rows };
}

/** `steps` is how many different marks above nought there are: 100 gives 7.5 or 75, and 1000 gives 7.53 or 75.3. */
export function scaled(share: number, { outOf }: Marking, steps: 100 | 1000): number {
  // A sum of fractions can fall just short of the half that it stands for.
  return Math.round(share * steps + 1e-9) / (steps / outOf);
}
