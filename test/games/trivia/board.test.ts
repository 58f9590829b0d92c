import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  categoryAt,
  HUB,
  neighboursOf,
  placeOf,
  reachableFrom,
  SQUARES,
} from '../../../src/games/trivia/rules/board.js';
import { centreOf } from '../../../src/games/trivia/web/geometry.js';

const ofKind = (kind) => SQUARES.filter((square) => placeOf(square).kind === kind);
const anySquare = fc.constantFrom(...SQUARES);

function distancesFrom(start) {
  const distances = new Map([[start, 0]]);
  for (const [square, distance] of distances) {
    for (const next of neighboursOf(square)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

test('there is a hub, six spokes of five, and a ring of 42 with six wedges and twelve to roll again', () => {
  expect(['hub', 'spoke', 'wedge', 'again', 'ring'].map((kind) => ofKind(kind).length)).toEqual([1, 30, 6, 12, 24]);
  expect(reachableFrom(HUB, 6)).toEqual(ofKind('wedge'));
});

test('every square leads to every other, and every step can be taken both ways', () => {
  for (const square of SQUARES) {
    expect(distancesFrom(square).size).toBe(SQUARES.length);
    for (const next of neighboursOf(square)) expect(neighboursOf(next)).toContain(square);
  }
});

// The shortest loop has 19 squares, so with one die a way that never turns back is always a shortest way.
test('the squares within reach are those exactly the roll away', () => {
  fc.assert(
    fc.property(anySquare, fc.integer({ min: 1, max: 6 }), (square, roll) => {
      const distances = distancesFrom(square);
      expect(reachableFrom(square, roll)).toEqual(SQUARES.filter((other) => distances.get(other) === roll));
    }),
    { numRuns: 1500 },
  );
});

test('squares are drawn apart, and neighbours side by side', () => {
  const gap = (one, other) => Math.hypot(centreOf(one).x - centreOf(other).x, centreOf(one).y - centreOf(other).y);
  for (const square of SQUARES) {
    for (const next of neighboursOf(square)) expect(gap(square, next)).toBeLessThan(24);
    expect(Math.min(...SQUARES.filter((other) => other !== square).map((other) => gap(square, other)))).toBeGreaterThan(
      11,
    );
  }
});

describe.each([2, 3, 4, 5, 6])('with %i categories', (count) => {
  test('each has the same number of squares, and a wedge square', () => {
    for (let category = 0; category < count; category++) {
      const squares = SQUARES.filter((square) => categoryAt(square, count) === category);
      expect(squares.length).toBe(60 / count);
      expect(squares.some((square) => placeOf(square).kind === 'wedge')).toBe(true);
    }
  });

  test('no two neighbours are alike', () => {
    for (const square of SQUARES.filter((each) => categoryAt(each, count) !== null)) {
      expect(neighboursOf(square).map((next) => categoryAt(next, count))).not.toContain(categoryAt(square, count));
    }
  });
});
