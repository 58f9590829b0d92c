import type { Random } from '../../../../engine/random.js';
import type { Mark, Sighting } from '../board.js';
import type { Square } from '../space.js';

/** Chooses an unseen square. It gets only what a person would see, and remembers nothing between shots. */
export type Bot = (enemy: Sighting, random: Random) => Square;

export function squaresMarked({ marks }: Sighting, mark: Mark): Square[] {
  const squares: Square[] = [];
  for (let square = marks.indexOf(mark); square !== -1; square = marks.indexOf(mark, square + 1)) squares.push(square);
  return squares;
}
