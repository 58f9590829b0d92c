import type { Language } from '../../../lib/i18n/language.js';
import { total } from '../../../lib/lists.js';
import type { RecordedGame } from '../../rooms/records.js';
import type { Member, Room, RoomGame } from '../../rooms/room.js';
import { creditShare } from '../counts.js';
import { pupilsIn } from '../report.js';
import { summaryOf } from '../summary.js';

export type Marking = NonNullable<Room['marking']>;
export const SCALES = [10, 100] as const;

/** Marks are kept as shares from 0 to 1, and null is a blank. They are scaled and rounded only to be shown. */
export type Share = number | null;

export interface PupilMarks {
  pupil: Member;
  /** One for each of the markbook's games. */
  shares: Share[];
  /** The mean of those that count. */
  overall: Share;
}

export interface Markbook {
  marking: Marking;
  /** The games that give a mark, oldest first, whether they count or not. */
  games: RecordedGame[];
  rows: PupilMarks[];
}

export function markingOf(room: Room): Marking {
  return room.marking ?? { outOf: 10, zeroesUndone: false };
}

export function isCounted(game: RoomGame): boolean {
  return game.isCounted ?? true;
}

/** Blanks are left out. */
export function meanOf(shares: Share[]): Share {
  const given = shares.filter((share) => share !== null);
  return given.length > 0 ? total(given) / given.length : null;
}

/** Homework that has closed without this pupil beginning it. */
export function isUndone({ number, game, record }: RecordedGame, pupil: Member): boolean {
  const wasSet = !pupil.isRemoved && number > (pupil.gamesBefore ?? 0);
  return game.hasClosed === true && wasSet && !summaryOf(record).byPupil.has(pupil.personId);
}

/** Roulette and a battleship without questions ask nothing. Homework is listed before anybody has begun it. */
function givesMarks({ game, record }: RecordedGame): boolean {
  return summaryOf(record).byPupil.size > 0 || (game.closes !== undefined && record.log.questions.length > 0);
}

export function markbookOf(room: Room, played: RecordedGame[], language: Language): Markbook {
  const marking = markingOf(room);
  const games = played.filter(givesMarks);
  const columns = games.map((one) => ({ one, byPupil: summaryOf(one.record).byPupil }));
  const counted = games.map(({ game }) => isCounted(game));
  const rows = pupilsIn(room, games, language).map((pupil) => {
    const shares = columns.map(
      ({ one, byPupil }) =>
        creditShare(byPupil.get(pupil.personId)) ?? (marking.zeroesUndone && isUndone(one, pupil) ? 0 : null),
    );
    return { pupil, shares, overall: meanOf(shares.filter((_, index) => counted[index])) };
  });
  return { marking, games, rows };
}

/** The class's mean in the game at this place of the markbook. */
export function classMean({ rows }: Markbook, index: number): Share {
  return meanOf(rows.map(({ shares }) => shares[index] ?? null));
}

/** `steps` is how many different marks above nought there are: 100 gives 7.5 or 75, and 1000 gives 7.53 or 75.3. */
export function scaled(share: number, { outOf }: Marking, steps: 100 | 1000): number {
  // A sum of fractions can fall just short of the half that it stands for.
  return Math.round(share * steps + 1e-9) / (steps / outOf);
}
