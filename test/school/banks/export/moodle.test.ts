import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkQuestion } from '../../../../src/quiz/check.js';
import { NO_DETAILS } from '../../../../src/quiz/details.js';
import { questionSchema } from '../../../../src/quiz/kinds/index.js';
import { picturesOf } from '../../../../src/quiz/question.js';
import { giftLosses, toGift } from '../../../../src/school/banks/export/gift.js';
import { toMoodleXml } from '../../../../src/school/banks/export/moodle-xml.js';
import { refusals } from '../../../../src/school/banks/import/messages.js';
import { download, fileOf, GIF, importBank, openDesk, questionsIn } from '../editor/support.js';
import { questionsOf, read, reasonsOf } from '../import/support.js';
import { anyQuestion } from './questions.js';

const RUNS = { numRuns: 250, seed: 13 };
const banks = (question) => fc.array(question, { minLength: 1, maxLength: 4 });
const truth = (details) => ({ kind: 'true-false', ...NO_DETAILS, text: 'Q', answer: true, ...details });

test('Moodle XML imports again unchanged, in every kind', async () => {
  await fc.assert(
    fc.asyncProperty(banks(anyQuestion), async (questions) => {
      const reading = await read(await text(toMoodleXml(questions, 'en', async () => GIF)));
      expect(reasonsOf(reading.skipped)).toEqual([]);
      expect(questionsOf(reading)).toEqual(questions);
      expect(reading.pictures).toHaveLength(Math.min(1, questions.flatMap(picturesOf).length));
    }),
    RUNS,
  );
});

test('GIFT imports again unchanged wherever it names no loss', async () => {
  await fc.assert(
    fc.asyncProperty(banks(anyQuestion.filter((question) => giftLosses(question).length === 0)), async (questions) => {
      expect(questionsOf(await read(toGift(questions)))).toEqual(questions);
    }),
    RUNS,
  );
});

test.each([
  ['Moodle XML', (questions) => text(toMoodleXml(questions, 'en', async () => GIF))],
  ['GIFT', toGift],
])('damaged %s of any kind gives sound questions or a clear reason', async (_, write) => {
  const edit = fc.tuple(fc.nat(), fc.nat(9), fc.constantFrom('', ...'{}<>=~#%\\":&\n'));
  await fc.assert(
    fc.asyncProperty(anyQuestion, fc.array(edit, { minLength: 1, maxLength: 3 }), async (question, edits) => {
      let file = await write([question]);
      for (const [at, cut, added] of edits)
        file = file.slice(0, at % file.length) + added + file.slice((at % file.length) + cut);
      const reading = await read(file);
      // This refusal is what an unforeseen exception becomes.
      expect(reading.refusal?.en).not.toBe(refusals.say('failed').in('en'));
      for (const one of questionsOf(reading)) expect(checkQuestion(questionSchema.parse(one))).toEqual(one);
    }),
    RUNS,
  );
});

test('GIFT lets Moodle draw formulas, and keeps a question with no category out of the one before', () => {
  const gift = toGift([truth({ text: 'Is $x<1$?', category: 'Maths' }), truth()]);
  expect(gift).toContain(String.raw`[html]Is <span class\="single-dollars">\\(x&lt;1\\)</span>? {`);
  expect(gift).toContain('$CATEGORY: $course$/top/No category\n\n// [tag:no-category]\n[plain]Q {');
});

test('GIFT says what it changed or left out', async () => {
  const gap = { type: 'typed', weight: 1, accepted: [{ text: 'b', credit: 1 }], isCaseSensitive: false };
  const gift = toGift([
    truth({ text: 'Is this a cat?', picture: { file: 'a.gif', description: 'A cat' } }),
    { kind: 'gaps', ...NO_DETAILS, text: ['a ', { type: 'gap', index: 0 }, ' c'], gaps: [gap] },
    { kind: 'ordering', ...NO_DETAILS, text: 'Sort', items: ['x', 'y'] },
    { kind: 'numeric', ...NO_DETAILS, text: 'Length', accepted: [{ value: 2, tolerance: 0, credit: 1 }], unit: 'm' },
  ]);
  expect(gift.match(/^\/\/.*/gm)).toEqual([
    '// A question that needs a picture is left out.',
    '// Is this a cat?',
    expect.stringMatching(/missing-word/),
    expect.stringMatching(/matches each item to its place/),
    expect.stringMatching(/unit/),
  ]);
  expect(questionsOf(await read(gift))).toMatchObject([
    { text: 'a _____ c', answer: 'b' },
    {
      pairs: [
        { prompt: 'x', match: '1' },
        { prompt: 'y', match: '2' },
      ],
    },
    { text: 'Length (m)', accepted: [{ value: 2 }] },
  ]);
});

test('a bank’s page warns of what CSV and GIFT lose, and its Moodle XML loses nothing', async () => {
  const { server, teacher } = await openDesk();
  const first = await importBank(teacher, fileOf('moodle.xml'));
  expect(teacher.find('#csv-losses').text).toMatch(/loses its pictures.*loses its formatting/s);
  expect(teacher.find('#gift-losses').text).toMatch(/needs a picture is left out/);
  expect(reasonsOf((await read((await download(teacher, '#export-csv')).bytes)).skipped)).toEqual([
    expect.stringMatching(/needs the picture/),
  ]);
  const { headers, bytes } = await download(teacher, '#export-xml');
  expect(headers.get('content-disposition')).toContain('Ours.xml');
  const second = await importBank(teacher, fileOf('again.xml', bytes), 'Again');
  expect(await questionsIn(server, second)).toEqual(await questionsIn(server, first));
});
