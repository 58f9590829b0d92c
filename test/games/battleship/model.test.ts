import { describe, expect, test } from 'vitest';
import { Board } from '../../../src/games/battleship/rules/board.js';
import { BOT_NAMES, BOTS } from '../../../src/games/battleship/rules/bots/index.js';
import { ORIENTATIONS } from '../../../src/games/battleship/rules/craft.js';
import { CRAFT_NAMES } from '../../../src/games/battleship/rules/crafts/index.js';
import {
  AdjacentError,
  BoardSizeError,
  OccupiedError,
  OffBoardError,
  OutsideError,
} from '../../../src/games/battleship/rules/errors.js';
import { fleetFor, randomFleet } from '../../../src/games/battleship/rules/fleets.js';
import { placementFromTail, pointsOf } from '../../../src/games/battleship/rules/placement.js';
import { pointAt } from '../../../src/games/battleship/rules/space.js';
import { boardText } from '../../../src/games/battleship/terminal/board-text.js';
import { NotStartedError } from '../../../src/games/battleship/terminal/errors.js';
import { measureBots } from '../../bench/bots.js';
import { seeded } from '../../support/random.js';
import { at, cube, flat, goldenGame, put } from './support.js';

describe('a board', () => {
  test.each([4, 21, 7.5])('cannot have size %d', (size) => {
    expect(() => new Board(flat(size))).toThrow(BoardSizeError);
  });

  test.each([
    [put('Carrier', 'EAST', -1, 0, 1), OutsideError],
    [put('Carrier', 'EAST', 0, 0, 1), OccupiedError],
    [put('Destroyer', 'EAST', 2, 2, 1), AdjacentError],
    [put('Destroyer', 'EAST', 0, 0, 2), AdjacentError],
  ])('refuses %j and stays as it was', (placement, error) => {
    const board = new Board(cube(5), [put('Cruiser', 'NORTH', 0, 0, 1)]);
    const before = boardText(board, 'owner');
    expect(() => board.place(placement)).toThrow(error);
    expect(boardText(board, 'owner')).toBe(before);
  });

  test('answers each kind of shot, and shows the water around a wreck', () => {
    const board = new Board(flat(5), [put('Destroyer', 'EAST', -1, -2), put('Cruiser', 'EAST', 1, 2)]);
    const results = [at(4, 0), at(4, 0), at(0, 0), at(0, 0), at(1, 0), at(3, 4)].map((point) => board.shoot(point));
    expect(results).toEqual(['water', 'water', 'hit', 'alreadyHit', 'destroyed', 'hit']);
    expect(boardText(board, 'opponent').split('\n')).toEqual(['ΩΩ ? ', '   ??', '?????', '?????', '???•?']);
    expect(() => board.shoot(at(5, 0))).toThrow(OffBoardError);
  });
});

test('a game cannot be stepped before it starts, and knows who shot last', () => {
  const game = goldenGame('handout-example');
  expect([String(game).split('\n')[0], game.hasEnded]).toEqual(['=== GAME NOT STARTED ===', false]);
  expect(() => game.step()).toThrow(NotStartedError);
  game.start();
  expect([game.lastShot, game.step().by.name, game.step().by.name]).toEqual([null, 'John', 'Mary']);
});

test('a craft placed by its tail covers that square and nothing behind it', () => {
  const ahead = { NORTH: ({ y }) => 9 - y, EAST: ({ x }) => x - 9, SOUTH: ({ y }) => y - 9, WEST: ({ x }) => 9 - x };
  for (const craft of CRAFT_NAMES) {
    for (const orientation of ORIENTATIONS) {
      const points = pointsOf(placementFromTail(craft, orientation, at(9, 9)));
      expect(points).toContainEqual(at(9, 9));
      expect(Math.min(...points.map(ahead[orientation]))).toBe(0);
    }
  }
});

test('every board is dealt a fleet that fits, and the whole one from size 8', () => {
  const sizes = Array.from({ length: 16 }, (_, index) => index + 5);
  for (const space of [...sizes.map(flat), ...sizes.map(cube)]) {
    const board = new Board(space, randomFleet(space, seeded(space.size)));
    expect(board.opponentView.afloat).toEqual(fleetFor(space).sort());
  }
  expect([5, 6, 7, 8].map((size) => fleetFor(flat(size)).length)).toEqual([2, 3, 3, 4]);
  expect([5, 6, 7, 8].map((size) => fleetFor(cube(size)).length)).toEqual([3, 4, 5, 7]);
});

describe('bots', () => {
  const crowded = [put('Transport', 'EAST', 0, 0), put('Destroyer', 'NORTH', 4, 0), put('Destroyer', 'NORTH', 4, 3)];

  test.each(BOT_NAMES)('%s sinks any fleet, and never fires at a square it has seen', (name) => {
    const random = seeded(3);
    const boards = [flat(5), flat(20), cube(5), cube(8)].map((space) => new Board(space, randomFleet(space, random)));
    for (const board of [...boards, new Board(flat(7), crowded)]) {
      while (!board.isDefeated) {
        const square = BOTS[name](board.opponentView, random);
        expect(board.opponentView.marks[square]).toBe('unseen');
        board.shoot(pointAt(board.space, square));
      }
    }
  });

  test('each level needs fewer shots than the one before, in 2D and in 3D', () => {
    const [easy, medium, hard] = measureBots({ fleets: 500 }).map(({ meanShots }) => meanShots);
    expect([easy > medium + 10, medium > hard + 4, hard < 37.5]).toEqual([true, true, true]);
    const inCube = measureBots({ fleets: 20, space: cube(8) }).map(({ meanShots }) => meanShots);
    expect(inCube).toEqual(inCube.toSorted((one, other) => other - one));
  });
});
