import { pick } from '../../../../engine/random.js';
import { CRAFTS } from '../crafts/index.js';
import { pointAt, type Space, type Square } from '../space.js';
import { type Bot, squaresMarked } from './bot.js';
import { type PlacementCounts, placementsThrough, untouchedPlacements } from './placement-counts.js';

/** These two weights were tuned with the benchmark. */
const LATTICE_BONUS = 2;
const SEARCH_WHILE_SINKING = 0.3;

/**
 * A lattice is every `length`-th diagonal, so a ship of that length must cross it. Keeping to one lattice finds the
 * smallest craft in fewer shots than always taking the likeliest square. This picks the lattice with the fewest squares
 * left to search.
 */
function cheapestLattice(space: Space, length: number, searchable: Square[]): (square: Square) => boolean {
  const latticesOf = (square: Square): number[] => {
    const { x, y } = pointAt(space, square);
    return [(x + y) % length, length + ((x + space.size - y) % length)];
  };
  const sizes = new Array<number>(2 * length).fill(0);
  for (const square of searchable) for (const lattice of latticesOf(square)) sizes[lattice] = (sizes[lattice] ?? 0) + 1;
  const cheapest = sizes.indexOf(Math.min(...sizes));
  return (square) => latticesOf(square).includes(cheapest);
}

/** Adds up the crafts' counts at a square. The weights favour a craft with few placements left, as each is likelier. */
function weigh(counts: PlacementCounts[], weights: number[], square: Square): number {
  return counts.reduce((sum, { bySquare }, index) => sum + (bySquare[square] ?? 0) * (weights[index] ?? 0), 0);
}

/** Fires where a craft most probably is, by counting the placements that agree with all it has seen. */
export const hard: Bot = (enemy, random) => {
  const unseen = squaresMarked(enemy, 'unseen');
  const afloat = enemy.afloat.toSorted((one, other) => CRAFTS[one].size - CRAFTS[other].size);
  const untouched = afloat.map((craft) => untouchedPlacements(enemy, craft));
  // A craft with no untouched placement must be one that has been hit, so it gets a large weight.
  const weights = untouched.map(({ total }) => 1 / Math.max(total, 0.01));
  const searchable = unseen.filter((square) => untouched[0]?.bySquare[square]);
  const isOnLattice = cheapestLattice(enemy.space, afloat[0] ? CRAFTS[afloat[0]].size : 1, searchable);
  const searching = (square: Square): number =>
    weigh(untouched, weights, square) * (isOnLattice(square) ? LATTICE_BONUS : 1);

  const hit = enemy.marks.indexOf('hit');
  const wounded = hit === -1 ? [] : afloat.map((craft) => placementsThrough(enemy, craft, hit));
  const sinking = (square: Square): number => {
    const chance = weigh(wounded, weights, square) / weigh(wounded, weights, hit);
    return chance > 0 ? chance + SEARCH_WHILE_SINKING * searching(square) : 0;
  };

  const scores = unseen.map(hit === -1 ? searching : sinking);
  const best = Math.max(...scores);
  // Rounding must not break a tie, or the bot would always open the same way.
  const likeliest = unseen.filter((_, index) => (scores[index] ?? 0) >= best - 1e-12);
  return pick(likeliest, random);
};
