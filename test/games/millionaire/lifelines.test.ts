import { expect, test } from 'vitest';
import { hintsOn, LIFELINES, spendLifeline, UNUSED } from '../../../src/games/millionaire/rules/lifelines.js';
import { seeded } from '../../support/random.js';

const RIGHT = 1;

function asked({ options = 4, level = 2, number = 1 } = {}) {
  return { number, question: { kind: 'choice', options: [...'abcdef'].slice(0, options), right: RIGHT, level } };
}

/** The hints that these lifelines give, in this order, on many tries of one question. */
function sample(order, { tries = 1000, tricky = false, ...details } = {}) {
  const chance = { tricky, random: seeded(7) };
  const question = asked(details);
  return Array.from({ length: tries }, () =>
    hintsOn(
      order.reduce((lifelines, lifeline) => spendLifeline(lifelines, lifeline, question, chance), UNUSED),
      question.number,
    ),
  );
}

const favouriteOf = ({ percents }) => percents.indexOf(Math.max(...percents));
const expectShare = (items, holds, share) =>
  expect(Math.abs(items.filter(holds).length / items.length - share)).toBeLessThan(0.02);

test.each([3, 4, 6])('50:50 leaves the right one of %i options, and each other one as often', (options) => {
  const hints = sample(['fifty'], { options, tries: 10_000 });
  expect(hints.filter(({ removed }) => removed.length !== options - 2 || removed.includes(RIGHT))).toEqual([]);
  for (let option = 0; option < options; option++) {
    expectShare(hints, ({ removed }) => !removed.includes(option), option === RIGHT ? 1 : 1 / (options - 1));
  }
});

test('50:50 is refused with two options', () => {
  expect(spendLifeline(UNUSED, 'fifty', asked({ options: 2 }), { random: seeded() }).reason.key).toBe('onlyTwo');
});

test.each(LIFELINES)('%s works once', (lifeline) => {
  const chance = { tricky: false, random: seeded() };
  const used = spendLifeline(UNUSED, lifeline, asked(), chance);
  expect(spendLifeline(used, lifeline, asked({ number: 2 }), chance).reason.key).toBe('spent');
  expect(hintsOn(used, 2)).toEqual({ removed: [], percents: null, call: null });
});

test.each([2, 3, 4, 5, 6])('the audience shares 100 among %i options, the right one strictly first', (options) => {
  const isSound = ({ percents }) =>
    percents.length === options &&
    percents.reduce((sum, percent) => sum + percent) === 100 &&
    percents.every((percent) => Number.isInteger(percent) && percent >= 0) &&
    percents.filter((percent) => percent >= percents[RIGHT]).length === 1;
  for (const level of [1, 2, 3]) {
    const hints = sample(['audience'], { options, level });
    expect(hints.filter((hint) => !isSound(hint))).toEqual([]);
    expect(new Set(hints.map(({ percents }) => percents.join())).size).toBeGreaterThan(options === 2 ? 30 : 300);
  }
});

test.each([
  { level: 1, number: 15, wrong: 0.1 },
  { level: 2, number: 1, wrong: 0.25 },
  { level: 3, number: 1, wrong: 0.4 },
  { level: null, number: 5, wrong: 0.1 },
  { level: null, number: 11, wrong: 0.4 },
])('a tricky audience is wrong $wrong of the time at level $level on rung $number', ({ wrong, ...details }) => {
  const hints = sample(['audience'], { ...details, tricky: true, tries: 10_000 });
  expectShare(hints, (hint) => favouriteOf(hint) !== RIGHT, wrong);
});

test('the friend gives five replies by their weights, and each is as reliable as it should be', () => {
  const calls = sample(['phone'], { tries: 30_000 }).map(({ call }) => call);
  const of = (reply) => calls.filter((call) => call.reply === reply);
  const shares = { sure: 0.25, thinks: 0.25, remembers: 0.2, guesses: 0.15, stumped: 0.15 };
  for (const [reply, share] of Object.entries(shares)) expectShare(calls, (call) => call.reply === reply, share);
  expect(new Set(of('sure').map(({ option }) => option))).toEqual(new Set([RIGHT]));
  expect(new Set(of('stumped').map(({ option }) => option))).toEqual(new Set([null]));
  for (const reply of ['thinks', 'remembers', 'guesses']) expectShare(of(reply), ({ option }) => option === RIGHT, 0.8);
});

test('after 50:50 neither the audience nor the friend picks a removed option', () => {
  const hints = sample(LIFELINES, { options: 6, level: 3, tricky: true });
  const picksRemoved = ({ removed, percents, call }) =>
    removed.includes(call.option) || removed.some((option) => percents[option] > 0);
  expect(hints.filter(picksRemoved)).toEqual([]);
});
