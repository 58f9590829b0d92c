import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkQuestion } from '../../src/quiz/check.js';
import { NO_DETAILS } from '../../src/quiz/details.js';
import { markNumeric, readNumber } from '../../src/quiz/kinds/numeric/marking.js';
import { markTyped } from '../../src/quiz/kinds/short-answer/marking.js';
import { forClass } from '../../src/quiz/parts.js';
import { classAnswersTo } from '../../src/quiz/tally.js';

const number = (value, tolerance = 0, unit = null) => ({ accepted: [{ value, tolerance, credit: 1 }], unit });

test.each([
  ['.2', [0.2]],
  ['1.', [1]],
  ['+1.0', [1]],
  ['3e8', [3e8]],
  ['3x10^8', [3e8]],
  ['3×10^8', [3e8]],
  ['3 · 10⁻²', [0.03]],
  ['10^3', [1000]],
  ['-1 000', [-1000]],
  ['3,14', [3.14]],
  ['3/4', [0.75]],
  ['1 1/2', [1.5]],
  ['−2', [-2]],
  ['1.500', [1500, 1.5]],
  ['0,500', [0.5]],
  ['1.234,5', [1234.5]],
  ['1,234,567', [1234567]],
  ['9.8 m/s²', [9.8]],
  ['50%', [50]],
])('%j reads as %j', (typed, readings) => {
  expect(readNumber(typed).readings).toEqual(readings);
});

test.each(['', 'seven', '1/0', '1,2,3', '3 or 4', '3x10', '2+2', '1 2', '-', '1e999'])('%j is no number', (typed) => {
  expect(readNumber(typed)).toBeNull();
});

test.each([
  [number(7, 1), '6', 1],
  [number(7, 1), '8', 1],
  [number(7, 1), '8.01', 0],
  [number(1234), '1234.000001', 0],
  [number(0.3, 0.1), '0,4', 1],
  [number(1500), '1.500', 1],
  [number(1.5), '1.500', 1],
  [number(1e-20), '0', 0],
  [number(5, 0, 'm/s²'), '5', 1],
  [number(5, 0, 'm/s²'), '5 m/s^2', 1],
  [number(5, 0, 'm'), '5 km', 0],
])('%j gives %j a credit of %d', (rule, typed, credit) => {
  expect(markNumeric(rule, typed)).toBe(credit);
});

test('both ends of any tolerance are right, whatever floating point says', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -1e6, max: 1e6 }),
      fc.integer({ min: 0, max: 1000 }),
      fc.constantFrom(-1, 1),
      (cents, margin, side) => {
        const rule = number(cents / 100, margin / 100);
        expect(markNumeric(rule, ((cents + side * margin) / 100).toFixed(2))).toBe(1);
        expect(markNumeric(rule, ((cents + side * (margin + 1)) / 100).toFixed(2))).toBe(0);
      },
    ),
  );
});

test.each([
  [' PARÍS ', 1],
  ['Paris', 0.5],
  ['l’eau  froide', 1],
  ['a*b', 1],
  ['axb', 0],
  ['redox', 0.25],
  ['red', 0],
])('the typed answer %j earns %d', (typed, credit) => {
  const credits = { París: 1, Paris: 0.5, "l'eau froide": 1, 'a\\*b': 1, 'red*d*x': 0, 're*o*x': 0.25 };
  const accepted = Object.entries(credits).map(([text, credit]) => ({ text, credit }));
  expect(markTyped({ accepted, isCaseSensitive: false }, typed)).toBe(credit);
});

const typed = (answer, accepted) => ({
  kind: 'short-answer',
  ...NO_DETAILS,
  text: 'Which?',
  answer,
  typed: { accepted: [{ text: accepted, credit: 1 }], isCaseSensitive: false },
});

test('the class never reads what a pupil put in place of a wildcard', () => {
  const question = { ...typed('Paris', '*Paris*'), key: 'k' };
  const given = ['paris, and Ben smells', 'It is Paris', 'Lyon'];
  expect(given.map((text) => forClass(question, text, true))).toEqual(['Paris', 'Paris', '…']);
  const log = { questions: [question], answers: Object.fromEntries(given.map((text) => [text, [[0, text, 0]]])) };
  expect(classAnswersTo(log, given, 0).parts).toEqual([
    { right: 2, given: [{ value: 'Paris', count: 2, isRight: true }], withheld: 1 },
  ]);
});

test('an answer keeps the joiners of its spelling, and a pupil need not type them', () => {
  const word = 'می\u200Cروم';
  const question = checkQuestion(typed(` ${word}\u200B`, word));
  expect(question.answer).toBe(word);
  expect([word, 'میروم'].map((text) => markTyped(question.typed, text))).toEqual([1, 1]);
  const pairs = [
    { prompt: 'I go', match: word },
    { prompt: 'water', match: 'wa\u200Cter' },
  ];
  const matching = checkQuestion({ kind: 'matching', ...NO_DETAILS, text: 'Match', pairs, decoys: [] });
  expect(matching.pairs.map(({ match }) => match)).toEqual([word, 'water']);
});
