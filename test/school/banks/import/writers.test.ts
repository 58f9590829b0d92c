import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toSpreadsheet } from '../../../../src/lib/spreadsheet.js';
import { checkQuestion } from '../../../../src/quiz/check.js';
import { QuestionFault } from '../../../../src/quiz/fault.js';
import { templateCsv, toCsv } from '../../../../src/school/banks/export/csv.js';
import { questionsOf, read } from './support.js';

const AWKWARD = [
  ...'=~#{}:\\/*"\',;|%@+-<>&$ \n\tABab012ñ€😀',
  ...['->', '::', '//', '####', '\\n', '%50%', '[html]', '<b>', '</b>', '&amp;', '$CATEGORY:', 'ANSWER: A', '{T}'],
  ...['True', 'falso', 'top', 'Default for x', '007', '=1+1', 'Pregunta', 'Question', 'Right', 'sep=;', 'C#'],
];
const text = fc.oneof(
  { weight: 4, arbitrary: fc.string({ unit: fc.constantFrom(...AWKWARD), minLength: 1, maxLength: 5 }) },
  fc.string({ unit: 'grapheme', minLength: 1 }),
);
const details = {
  text,
  category: fc.option(text),
  level: fc.constantFrom(null, 1, 2, 3),
  explanation: fc.option(text),
  picture: fc.constant(null),
};
const question = fc
  .oneof(
    fc.record({
      kind: fc.constant('choice'),
      ...details,
      options: fc.array(text, { minLength: 2, maxLength: 6 }),
      right: fc.nat(5),
      keepOrder: fc.boolean(),
    }),
    fc.record({ kind: fc.constant('true-false'), ...details, answer: fc.boolean() }),
    fc.record({ kind: fc.constant('short-answer'), ...details, text: fc.oneof(text, fc.constant('')), answer: text }),
  )
  .map(checkQuestion)
  .filter((checked) => !(checked instanceof QuestionFault));

test.each([
  ['Spanish CSV', (questions) => toCsv(questions, 'es')],
  ['English CSV', (questions) => toCsv(questions, 'en')],
])('what is exported as %s imports again unchanged', async (_, write) => {
  await fc.assert(
    fc.asyncProperty(fc.array(question, { minLength: 1, maxLength: 5 }), async (questions) => {
      expect(questionsOf(await read(write(questions)))).toEqual(questions);
    }),
    { numRuns: 300 },
  );
});

test.each(['es', 'en'])('the %s template imports as one question of each kind', async (language) => {
  const reading = await read(templateCsv(language));
  expect(questionsOf(reading).map(({ kind }) => kind)).toEqual(['choice', 'true-false', 'short-answer']);
  expect([...reading.skipped, ...reading.notes]).toEqual([]);
});

test('a spreadsheet is UTF-16 with tabs, and its text cannot run or be rewritten', () => {
  const file = toSpreadsheet([['=1+1', '@a', ' -2', '007', '1/2', 'a;"b"', 'ñ', -2, null]]);
  expect(file.toString('utf16le')).toBe(`\uFEFF'=1+1\t'@a\t' -2\t'007\t'1/2\t"a;""b"""\tñ\t-2\t\r\n`);
});

const good = { kind: 'choice', text: 'Q', category: null, level: null, explanation: null, picture: null };

test.each([
  [{ text: ' ' }, 'text', null],
  [{ text: 'x'.repeat(6001) }, 'text', null],
  [{ options: ['a'] }, 'options', null],
  [{ options: [...'abcdefghijk'] }, 'options', null],
  [{ options: ['a', 'b', ' a'] }, 'options', 2],
  [{ options: ['a', ''] }, 'options', 1],
  [{ right: 2 }, 'right', null],
  [{ category: 'x'.repeat(201) }, 'category', null],
  [{ kind: 'short-answer', answer: '' }, 'answer', null],
])('checkQuestion names the faulty field (%#)', (change, field, option) => {
  expect(checkQuestion({ ...good, options: ['él', 'el'], right: 0, keepOrder: false, ...change })).toMatchObject({
    field,
    part: option,
  });
});
