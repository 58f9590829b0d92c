import { memoised } from '../../../lib/memoised.js';
import type { RecordedGame } from '../../rooms/records.js';
import { addCounts, type Counts, creditShare, entryIn, noCounts } from '../counts.js';
import { summaryOf } from '../summary.js';
import { isCounted } from './markbook.js';

export interface Category {
  /** Empty for questions with neither a category nor a bank to stand for one. */
  name: string;
  byPupil: Map<string, Counts>;
  wholeClass: Counts;
}

/** The categories of the games that count, the class's weakest first. */
export const categoriesOf: (games: RecordedGame[]) => Category[] = memoised((games) => {
  const categories = new Map<string, Category>();
  for (const { game, record } of games.filter((one) => isCounted(one.game))) {
    for (const [written, byPupil] of summaryOf(record).byCategory) {
      const name = written || (game.topic ?? '');
      const category = entryIn(categories, name, () => ({ name, byPupil: new Map(), wholeClass: noCounts() }));
      for (const [id, counts] of byPupil) {
        addCounts(entryIn(category.byPupil, id, noCounts), counts);
        addCounts(category.wholeClass, counts);
      }
    }
  }
  const shareOf = ({ wholeClass }: Category): number => creditShare(wholeClass) ?? 0;
  return [...categories.values()].sort((one, other) => shareOf(one) - shareOf(other));
});
