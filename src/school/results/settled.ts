import { memoised } from '../../lib/memoised.js';
import type { RecordedGame } from '../rooms/records.js';
import type { RoomGame } from '../rooms/room.js';

/** By the first game of each list. */
const lastSettled = new WeakMap<RoomGame, RecordedGame[]>();

/** The finished games. It is the same list while they stay the same, however the others go on. */
const settledIn: (games: RecordedGame[]) => RecordedGame[] = memoised((games) => {
  const settled = games.filter(({ record }) => record.isOver);
  const first = settled[0]?.game;
  // One game alone must not push out the list of its whole room.
  if (!first || settled.length === 1) return settled;
  const last = lastSettled.get(first);
  const isSame = ({ game, record }: RecordedGame, at: number): boolean =>
    game === settled[at]?.game && record === settled[at].record;
  if (last?.length === settled.length && last.every(isSame)) return last;
  lastSettled.set(first, settled);
  return settled;
});

/**
 * Adds a room's games up. The sum of the finished ones is remembered, so a move in a game under way costs only that
 * game's part. `add` must leave the sum that it is given as it is.
 */
export function addingUp<Sum extends object>(
  nothing: Sum,
  add: (sum: Sum, games: RecordedGame[]) => Sum,
): (games: RecordedGame[]) => Sum {
  const sumOfSettled = memoised((settled: RecordedGame[]) => add(nothing, settled));
  return memoised((games) => {
    const underWay = games.filter(({ record }) => !record.isOver);
    const sum = sumOfSettled(settledIn(games));
    return underWay.length > 0 ? add(sum, underWay) : sum;
  });
}
