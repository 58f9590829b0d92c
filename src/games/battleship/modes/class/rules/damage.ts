import { memoised } from '../../../../../lib/memoised.js';
import { boardsOf, type Duel } from '../../../rules/duel/state.js';
import { otherSide, type Pair, type Side } from '../../../rules/sides.js';

/** What one side has done to the other's fleet. Both players know it, and it tells nothing of where anything lies. */
export interface Damage {
  sunk: number;
  hits: number;
}

/** A duel never changes, and the projector asks about every one of them after every move. */
export const damageOf: (duel: Duel) => Pair<Damage> = memoised((duel) => {
  const boards = boardsOf(duel);
  const damageBy = (side: Side): Damage => {
    const { crafts, opponentView } = boards[otherSide(side)];
    return {
      sunk: crafts.filter(({ isAfloat }) => !isAfloat).length,
      hits: opponentView.marks.filter((mark) => mark === 'hit' || mark === 'sunk').length,
    };
  };
  return [damageBy(0), damageBy(1)];
});
