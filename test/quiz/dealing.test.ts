import { expect, test } from 'vitest';
import { asQuestion, deal } from '../../src/quiz/dealing.js';
import { nearestLevels } from '../../src/quiz/piles.js';
import { questionKey } from '../../src/quiz/question.js';
import { seeded } from '../support/random.js';

const DETAILS = { key: 'key', text: 'Which?', category: 'Art', level: 2, explanation: 'Because.', picture: null };

function manyDeals(options, { right = 0, keepOrder = false, times = 100 } = {}) {
  const random = seeded();
  const card = { kind: 'choice', ...DETAILS, options, right, keepOrder };
  return Array.from({ length: times }, () => deal(card, 'en', random));
}

const ordersOf = (deals) => [...new Set(deals.map(({ options }) => options.join('|')))];

test.each([2, 4, 6])('the right one of %i options is followed to every place, evenly', (count) => {
  const options = [...'uvwxyz'].slice(0, count);
  const deals = manyDeals(options, { right: 1, times: 6000 });
  expect(new Set(deals.map((dealt) => dealt.options[dealt.right]))).toEqual(new Set(['v']));
  expect(new Set(deals.map((dealt) => dealt.options.toSorted().join()))).toEqual(new Set([options.join()]));
  for (const place of options.keys()) {
    const share = deals.filter(({ right }) => right === place).length / deals.length;
    expect(Math.abs(share - 1 / count)).toBeLessThan(0.025);
  }
  expect(deals[0]).toMatchObject(DETAILS);
});

test.each(['All of the above', 'None of these', 'Todas las anteriores', 'Ninguna es correcta'])(
  '"%s" goes last while the rest are shuffled',
  (last) => {
    const deals = manyDeals([last, 'red', 'green', 'blue']);
    expect(new Set(deals.map(({ options, right }) => `${right} ${options[3]}`))).toEqual(new Set([`3 ${last}`]));
    expect(ordersOf(deals)).toHaveLength(6);
  },
);

test.each([
  { options: ['1', '2', '3'], keepOrder: true },
  { options: ['True', 'False'] },
  { options: ['red', 'green', 'A and B'] },
  { options: ['rojo', 'verde', 'La a y la b'] },
])('$options keep their order', ({ options, keepOrder }) => {
  expect(ordersOf(manyDeals(options, { keepOrder }))).toEqual([options.join('|')]);
});

test('a question that is played again keeps a fixed order, and is shuffled again if it was shuffled', () => {
  const random = seeded();
  const dealOf = (question) => deal({ ...question, key: questionKey(question) }, 'en', random);
  const written = { kind: 'choice', ...DETAILS, options: ['1', '2', '3', '4'], right: 2 };
  const replays = (question) => Array.from({ length: 50 }, () => dealOf(question));
  expect(ordersOf(replays(asQuestion(dealOf({ ...written, keepOrder: true }))))).toEqual(['1|2|3|4']);
  const shuffled = replays({ ...written, keepOrder: false }).find(({ options }) => options[0] !== '1');
  expect(ordersOf(replays(asQuestion(shuffled))).length).toBeGreaterThan(1);
});

test('a true/false question gets its two options in the language asked for', () => {
  const card = (answer) => ({ kind: 'true-false', ...DETAILS, answer });
  expect(deal(card(true), 'en', seeded())).toMatchObject({ options: ['True', 'False'], right: 0 });
  expect(deal(card(false), 'es', seeded())).toMatchObject({ options: ['Verdadero', 'Falso'], right: 1 });
});

test.each([
  [[1, 2, 2, 3, null], 2, [2, 2]],
  [[1, 3, null], 2, [null]],
  [[1, 3], 2, [1]],
  [[2, 3], 1, [2]],
  [[1], 3, [1]],
  [[], 1, []],
])('of the levels %j, the nearest to %i are %j', (levels, wanted, nearest) => {
  const questions = levels.map((level) => ({ level }));
  expect((nearestLevels(questions, wanted)[0] ?? []).map(({ level }) => level)).toEqual(nearest);
});
