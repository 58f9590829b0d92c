import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roulette } from '../../../src/games/roulette/rules/game.js';
import { expectedGain, NUMBERS, winningNumbers } from '../../../src/games/roulette/rules/spots.js';
import { colourOf } from '../../../src/games/roulette/web/wheel.js';
import { Refusal } from '../../../src/lib/refusal.js';
import { contextAt, player, seeded } from '../../support/random.js';
import { randomMove, randomRules } from './random-play.js';

const RULES = { seats: 8, bank: 100_000, mostMoney: 10_000, odds: 'house', countdownSeconds: 0 };
const join = (name, cents = 1_000_000) => ({
  type: 'join',
  person: { personId: `${name}-1`, name },
  cents,
  archived: 0,
});
const bet = (kind, target, chips) => ({ type: 'bet', round: null, spot: { kind, target }, chips });
const SPIN = { type: 'spin', round: null };

function play(moves, { rules = {}, number = 0 } = {}) {
  const start = roulette.start({ rules: { ...RULES, ...rules }, archived: 0 });
  return moves.reduce(
    (table, [by, move]) =>
      roulette.play(
        table,
        player(by),
        move,
        contextAt(0, () => number),
      ),
    start,
  );
}

test.each([
  [10_000, 80, 2000],
  [10_050, 80, 2050],
  [9999, 79, 2099],
  [100, 0, 100],
])('%i cents become %i chips and %i cents', (brought, chips, cents) => {
  expect(play([['a', join('a', brought)]]).seats[0]).toMatchObject({ chips, cents });
});

test.each([
  ['straight', '10', 10, 37, 36],
  ['straight', '0', 0, 37, 36],
  ['straight', '10', 11, 0, 0],
  ['parity', 'even', 10, 3, 2],
  ['parity', 'odd', 35, 3, 2],
  ['parity', 'even', 0, 0, 0],
  ['row', '4', 10, 13, 12],
  ['row', '12', 36, 13, 12],
  ['row', '1', 0, 0, 0],
  ['column', '1', 34, 4, 3],
  ['column', '3', 36, 4, 3],
  ['column', '3', 0, 0, 0],
])('a chip on %s %s, when %i comes up, returns %i, or %i at real odds', (kind, target, number, house, real) => {
  const moves = [
    ['a', join('a', 125)],
    ['a', bet(kind, target, 1)],
    ['a', SPIN],
  ];
  const returned = ['house', 'real'].map((odds) => play(moves, { rules: { odds }, number }).seats[0].chips);
  expect(returned).toEqual([house, real]);
});

test('rows, columns, colours and expected gains are the classic ones', () => {
  expect(winningNumbers({ kind: 'column', target: '2' })).toEqual([2, 5, 8, 11, 14, 17, 20, 23, 26, 29, 32, 35]);
  expect(NUMBERS.filter((number) => colourOf(number) === 'red').join()).toBe(
    '1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36',
  );
  expect(expectedGain({ kind: 'parity', target: 'even' }, 'house')).toBeCloseTo(17 / 37);
  expect(expectedGain({ kind: 'row', target: '3' }, 'real')).toBeCloseTo(-1 / 37);
});

test('the bank does not count on stakes that can be taken back', () => {
  const moves = [
    ['a', join('a')],
    ['b', join('b')],
    ['b', bet('parity', 'odd', 150)],
    ['a', bet('straight', '2', 10)],
  ];
  const refused = play([...moves, ['b', bet('row', '1', 1)]], { rules: { bank: 371 } });
  expect(refused.reason.in('en')).toBe('The bank could not pay that. Here it can cover no more chips.');
  expect(play([...moves, ['b', bet('row', '1', 1)]], { rules: { bank: 372 } }).round.bets).toHaveLength(3);
});

test('a bank that runs low is topped up on the record', () => {
  const table = play(
    [
      ['a', join('a')],
      ['a', bet('straight', '7', 10)],
      ['a', SPIN],
    ],
    { rules: { bank: 400 }, number: 7 },
  );
  expect(table.bank).toBe(400);
  expect(table.unarchived.at(-1)).toMatchObject({ type: 'bank', round: 1, chips: 360 });
});

test('new odds wait for the bets already on the cloth', () => {
  const configure = { type: 'configure', rules: { ...RULES, odds: 'real' } };
  const table = play([
    ['a', join('a', 125)],
    ['a', bet('straight', '0', 1)],
    ['', configure],
    ['a', SPIN],
  ]);
  expect([table.seats[0].chips, table.rules.odds]).toEqual([37, 'real']);
});

test('money is never made or lost, and neither the bank nor a player ever owes', () => {
  let topUps = 0;
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const dice = seeded(seed);
      // Low numbers, where the bets are.
      const context = contextAt(0, (below) => dice(Math.min(below, 6)));
      let table = roulette.start({ rules: randomRules(dice), archived: 0 });
      let expected = table.bank * 100;
      for (let step = 0; step < 250; step++) {
        const [by, move] = randomMove(table, dice);
        const expires = dice(25) === 0 && table.seats.length > 0;
        const next = expires ? roulette.clock.expire(table, context) : roulette.play(table, by, move, context);
        if (next instanceof Refusal) continue;
        const entries = next.unarchived.filter(({ key }) => Number(key) > table.entriesMade);
        const added = entries.filter(({ type }) => type === 'bank').reduce((sum, { chips }) => sum + chips, 0);
        if (next.seats.length > table.seats.length) expected += move.cents;
        if (next.seats.length < table.seats.length) expected -= next.departures[0].cents;
        expected += added * 100;
        topUps += Number(added > 0);
        table = next;
        const chips = [...table.seats, ...table.round.bets].map((holding) => holding.chips);
        const cents = table.seats.map((seat) => seat.cents);
        const total =
          [table.bank, ...chips].reduce((sum, one) => sum + one * 100, 0) + cents.reduce((sum, one) => sum + one, 0);
        expect([total, table.books]).toEqual([expected, expected]);
        // Less the top-up, so that the bank is checked as it stood right after paying.
        expect(Math.min(table.bank - added, ...chips, ...cents)).toBeGreaterThanOrEqual(0);
      }
    }),
    { numRuns: 60 },
  );
  expect(topUps).toBeGreaterThan(10);
});

test("a full table makes room for today's class, though its own clock stopped overnight", () => {
  const table = play([['a', join('a')]], { rules: { seats: 1 } });
  const later = (minutes) => ({ ...contextAt(0), date: contextAt(0).date + minutes * 60_000 });
  expect(roulette.play(table, player('b'), join('b'), later(14)).reason.key).toBe('full');
  expect(roulette.play(table, player('b'), join('b'), later(15))).toMatchObject({
    seats: [{ holder: 'b' }],
    departures: [{ holder: 'a', cents: 1_000_000 }],
  });
});
