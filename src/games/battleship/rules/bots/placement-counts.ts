import { range } from '../../../../lib/lists.js';
import type { OpponentView } from '../board.js';
import { CRAFTS, type CraftName } from '../crafts/index.js';
import { layersOf, neighbourhood, type Space, type Square, squareAt } from '../space.js';

/** How many of a craft's possible placements cover each square, and how many there are in all. */
export interface PlacementCounts {
  bySquare: Uint8Array;
  total: number;
}

/** A shape as steps from the top-left square of the rectangle around it. */
interface Stencil {
  steps: number[];
  width: number;
  height: number;
}

function stencilsOf(space: Space, craft: CraftName): Stencil[] {
  const stencils = Object.values(CRAFTS[craft].shapes).map(({ cells, left, top, width, height }) => {
    return { steps: cells.map(({ x, y }) => squareAt(space, { x: x - left, y: y - top, z: 0 })), width, height };
  });
  // A ship covers the same squares whichever end is its bow.
  return [...new Map(stencils.map((stencil) => [stencil.steps.join(), stencil])).values()];
}

function countPlacements(
  { space, marks }: OpponentView,
  craft: CraftName,
  layers: number[],
  fits: (corner: Square, steps: number[]) => boolean,
): PlacementCounts {
  const bySquare = new Uint8Array(marks.length);
  let total = 0;
  for (const { steps, width, height } of stencilsOf(space, craft)) {
    for (const z of layers) {
      for (let y = 0; y + height <= space.size; y++) {
        const row = squareAt(space, { x: 0, y, z });
        for (let corner = row; corner + width <= row + space.size; corner++) {
          if (!fits(corner, steps)) continue;
          total++;
          for (const step of steps) bySquare[corner + step] = (bySquare[corner + step] ?? 0) + 1;
        }
      }
    }
  }
  return { bySquare, total };
}

/** Counts the places where the craft can be if it has not been hit. */
export function untouchedPlacements(enemy: OpponentView, craft: CraftName): PlacementCounts {
  return countPlacements(enemy, craft, range(layersOf(enemy.space)), (corner, steps) => {
    for (const step of steps) if (enemy.marks[corner + step] !== 'unseen') return false;
    return true;
  });
}

/** Counts the places where the craft can be if it is the one that was hit on the square `hit`. */
export function placementsThrough(enemy: OpponentView, craft: CraftName, hit: Square): PlacementCounts {
  const { space, marks } = enemy;
  return countPlacements(enemy, craft, [Math.floor(hit / space.size ** 2)], (corner, steps) => {
    if (!steps.includes(hit - corner)) return false;
    const squares = steps.map((step) => corner + step);
    if (squares.some((square) => marks[square] === 'water' || marks[square] === 'sunk')) return false;
    // Crafts never touch, so a hit next to this placement rules it out.
    return neighbourhood(space, squares).every((near) => marks[near] !== 'hit' || squares.includes(near));
  });
}
