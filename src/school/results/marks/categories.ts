import type { RecordedGame } from '../../rooms/records.js';
import type { RoomGame } from '../../rooms/room.js';
import { addCounts, addedByPupil, type Counts, creditShare, entryIn, noCounts } from '../counts.js';
import { addingUp } from '../settled.js';
import { summaryOf } from '../summary.js';
import { isCounted } from './markbook.js';

export interface Category {
  /** Empty for questions with neither a category nor a bank to stand for one. */
  name: string;
  byPupil: Map<string, Counts>;
  wholeClass: Counts;
}

/** A question with no category goes under its bank's name. */
export function categoryIn(game: RoomGame, written: string | null): string {
  return written || (game.topic ?? '');
}

function withGames(before: Category[], games: RecordedGame[]): Category[] {
  const parts = new Map(before.map(({ name, byPupil }) => [name, [byPupil]]));
  for (const { game, record } of games.filter((one) => isCounted(one.game))) {
    for (const [written, byPupil] of summaryOf(record).byCategory)
      entryIn(parts, categoryIn(game, written), () => []).push(byPupil);
  }
  const categories = [...parts].map(([name, all]) => {
    const [byPupil, wholeClass] = [addedByPupil(all), noCounts()];
    for (const counts of byPupil.values()) addCounts(wholeClass, counts);
    return { name, byPupil, wholeClass };
  });
  const shareOf = ({ wholeClass }: Category): number => creditShare(wholeClass) ?? 0;
  return categories.sort((one, other) => shareOf(one) - shareOf(other));
}

/** The categories of the games that count, the class's weakest first. */
export const categoriesOf: (games: RecordedGame[]) => Category[] = addingUp([], withGames);
