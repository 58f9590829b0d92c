import type { Random } from '../../../../engine/random.js';
import type { Mark, OpponentView } from '../board.js';
import type { Square } from '../space.js';

/** Chooses an unseen square. It gets only what a person would see, and remembers nothing between shots. */
export type Bot = (enemy: OpponentView, random: Random) => Square;

export function squaresMarked({ marks }: OpponentView, mark: Mark): Square[] {
  const squares: Square[] = [];
  for (let square = marks.indexOf(mark); square !== -1; square = marks.indexOf(mark, square + 1)) squares.push(square);
  return squares;
}
