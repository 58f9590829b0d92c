import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText } from '../../../../src/quiz/content/plain-text.js';
import { kindOf } from '../../../../src/quiz/kinds/index.js';
import { toCsv } from '../../../../src/school/banks/export/csv.js';
import { csvLosses } from '../../../../src/school/banks/export/csv-row.js';
import { questionsOf, read } from '../import/support.js';
import { anyQuestion } from './questions.js';

const RUNS = { numRuns: 200, seed: 13 };
const language = fc.constantFrom('en', 'es');
const meaningOf = (one) => [one.kind, 'typed' in one, plainText(one.text), kindOf(one).summary(one), one.category];

test('a CSV brings back every question of which it names no loss', async () => {
  // A unit that starts with a digit could be part of its number, so the importer refuses it.
  const whole = anyQuestion.filter((question) => csvLosses(question).length === 0 && !/^\d/.test(question.unit ?? ''));
  await fc.assert(
    fc.asyncProperty(fc.array(whole, { minLength: 1, maxLength: 4 }), language, async (questions, reader) => {
      expect(questionsOf(await read(toCsv(questions, reader))).map(meaningOf)).toEqual(questions.map(meaningOf));
    }),
    RUNS,
  );
});

test('a row that is only for reading, or lacks its picture, is skipped and never taken for another question', async () => {
  const lost = anyQuestion.filter((question) => ['forReading', 'picture'].includes(csvLosses(question)[0]));
  await fc.assert(
    fc.asyncProperty(lost, language, async (question, reader) => {
      const reading = await read(toCsv([question], reader));
      expect([reading.questions.length, reading.skipped.length]).toEqual([0, 1]);
    }),
    RUNS,
  );
});
