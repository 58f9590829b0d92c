import { expect, test } from 'vitest';
import { rouletteLab } from '../../../src/games/roulette/modes/lab/rules/game.js';
import { simulate } from '../../../src/games/roulette/modes/lab/rules/simulate.js';
import { sumOf } from '../../../src/games/roulette/modes/lab/rules/totals.js';
import { lineChart } from '../../../src/games/roulette/modes/lab/web/line-chart.js';
import { Refusal } from '../../../src/lib/refusal.js';
import { HOST, PUPILS } from '../../conformance/class-subject.js';
import { contextAt, seeded } from '../../support/random.js';
import { randomLabMove } from './random-lab-play.js';

const pupils = PUPILS.map(({ id }) => ({ personId: id, name: id, team: 0 }));
const seven = contextAt(0, () => 7);
const start = () => rouletteLab.start({ points: 100 }, pupils, seven);
const play = (lab, by, move) => rouletteLab.play(lab, by, { round: null, ...move }, pupils, seven);
const spot = { kind: 'straight', target: '7' };

test.each([1, 2, 3, 4])('the charts’ totals always equal what the pupils hold (seed %i)', (seed) => {
  const random = seeded(seed);
  let lab = start();
  for (let step = 0; step < 400; step++) {
    const next = rouletteLab.play(lab, ...randomLabMove(lab, random), pupils, contextAt(0, random));
    if (!(next instanceof Refusal)) lab = next;
    const held = [...lab.table.seats, ...lab.table.round.bets].reduce((sum, { chips }) => sum + chips, 0);
    expect(held).toBe(300 + sumOf(lab.spins).net);
    expect(sumOf(Object.values(lab.kinds))).toEqual(sumOf(lab.spins));
  }
  expect(sumOf(lab.spins).bets).toBeGreaterThan(10);
});

test('the bank never refuses, and pays 35 to 1', () => {
  let lab = start();
  for (let round = 0; round < 6; round++) {
    lab = play(lab, PUPILS[0], { type: 'bet', spot, chips: 100 * 36 ** round });
    lab = play(play(lab, HOST, { type: 'spin' }), HOST, { type: 'continue' });
  }
  expect(lab.table.seats[0].chips).toBe(100 * 36 ** 6);
});

test('only the teacher runs the lab, and only pupils bet', () => {
  for (const move of [
    { type: 'spin' },
    { type: 'continue' },
    { type: 'show', board: 'kinds' },
    { type: 'simulate', spot },
  ]) {
    expect(play(start(), PUPILS[0], move)).toBeInstanceOf(Refusal);
  }
  expect(play(start(), HOST, { type: 'bet', spot, chips: 1 })).toBeInstanceOf(Refusal);
});

test('ending hands open bets back', () => {
  const { table } = rouletteLab.end(play(start(), PUPILS[0], { type: 'bet', spot, chips: 40 }), pupils, seven);
  expect([table.seats[0].chips, table.round.bets]).toEqual([100, []]);
});

test('a run is 1,000 spins of one point at real odds', () => {
  let spins = 0;
  const { runs, counts } = simulate(spot, (pockets) => spins++ % pockets);
  // The first run goes 27 times round the wheel and stops on 0: 27 wins of 35, and 973 losses.
  expect([runs.length, runs[0][0], runs[0].at(-1)]).toEqual([5, 0, 27 * 35 - 973]);
  expect([counts[0], counts[7]]).toEqual([136, 135]);
});

test('a chart has round ticks around its lines, and a long line stays light', () => {
  const { ticks, lines, expected } = lineChart([[0, 20, -20]], [0, -10]);
  expect(ticks.map(({ value }) => value)).toEqual([20, 10, 0, -10, -20]);
  expect([lines[0], expected]).toEqual(['M0 200l50 -200 50 400', 'M0 200l100 100']);
  const long = Array.from({ length: 900 }, (_, spin) => spin);
  expect(lineChart([long], [0, 0]).lines[0].split('l')[1].split(' ')).toHaveLength(200);
});
