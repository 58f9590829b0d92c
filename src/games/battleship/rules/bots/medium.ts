import { pick } from '../../../../engine/random.js';
import type { Mark, OpponentView } from '../board.js';
import { contains, pointAt, type Square, squareAt } from '../space.js';
import { type Bot, squaresMarked } from './bot.js';
import { easy } from './easy.js';

type Step = [x: number, y: number];
const STRAIGHT: Step[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
/** The wing tips of a transport touch it only by a corner. */
const DIAGONAL: Step[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** The unseen squares one step from a hit, in its layer. With `inLine`, only those that extend a line of hits. */
function besideHits(enemy: OpponentView, steps: Step[], inLine: boolean): Square[] {
  const { space, marks } = enemy;
  return squaresMarked(enemy, 'hit').flatMap((hit) => {
    const { x, y, z } = pointAt(space, hit);
    const markAt = (across: number, down: number): Mark | undefined => {
      const point = { x: x + across, y: y + down, z };
      return contains(space, point) ? marks[squareAt(space, point)] : undefined;
    };
    return steps
      .filter(([across, down]) => markAt(across, down) === 'unseen' && (!inLine || markAt(-across, -down) === 'hit'))
      .map(([across, down]) => squareAt(space, { x: x + across, y: y + down, z }));
  });
}

/** Hunts at random, and after a hit fires around it until the craft sinks. */
export const medium: Bot = (enemy, random) => {
  const targets = [
    besideHits(enemy, STRAIGHT, true),
    besideHits(enemy, STRAIGHT, false),
    besideHits(enemy, DIAGONAL, false),
  ].find((squares) => squares.length > 0);
  return targets ? pick(targets, random) : easy(enemy, random);
};
