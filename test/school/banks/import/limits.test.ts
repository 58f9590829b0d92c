import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkQuestion } from '../../../../src/quiz/check.js';
import { MOST_BYTES, MOST_UNPACKED_BYTES } from '../../../../src/school/banks/import/limits.js';
import { refusals } from '../../../../src/school/banks/import/messages.js';
import { fixture, questionsOf, read, rowsXml, workbook } from './support.js';

async function expectQuestionsOrRefusal(content) {
  const reading = await read(content);
  expect(reading.refusal === null).toBe(reading.questions.length + reading.skipped.length > 0);
  // This refusal is what an unforeseen exception becomes.
  expect(reading.refusal?.en).not.toBe(refusals.say('failed').in('en'));
  for (const question of questionsOf(reading)) expect(checkQuestion(question)).toEqual(question);
}

const SHEET = rowsXml([
  ['Question', 'Right', 'Wrong'],
  ['Q', 1, { value: 0.5, format: 1 }],
]);
const edits = fc.array(
  fc.tuple(
    fc.nat(),
    fc.nat(20),
    fc.string({ unit: fc.constantFrom(...'{}[]<>/=~#%\\"\',;:&\n\tA)09\xff\0'), maxLength: 4 }),
  ),
  { minLength: 1, maxLength: 4 },
);

function edited(content, changes) {
  let text = Buffer.from(content).toString('latin1');
  for (const [at, cut, added] of changes)
    text = text.slice(0, at % (text.length + 1)) + added + text.slice((at % (text.length + 1)) + cut);
  return Buffer.from(text, 'latin1');
}

test.each([
  ...['bank.csv', 'bank.gift', 'aiken.txt', 'moodle.xml', 'opentdb.json', 'words.txt'].map((name) => [
    name,
    (changes) => edited(fixture(name), changes),
  ]),
  ['a zip', (changes) => edited(workbook(SHEET), changes)],
  ['a sheet', (changes) => workbook(edited(SHEET, changes).toString())],
])('any damage to %s gives questions or a clear refusal', async (_, damage) => {
  await fc.assert(
    fc.asyncProperty(edits, (changes) => expectQuestionsOrRefusal(damage(changes))),
    { numRuns: 200 },
  );
});

test('any bytes, after any format’s opening, give questions or a clear refusal', async () => {
  const opening = fc.constantFrom(
    '',
    'PK\x03\x04',
    '<quiz><question>',
    '[{',
    'Q {=',
    'A) x\nANSWER:',
    'Question,Right\n',
  );
  await fc.assert(
    fc.asyncProperty(opening, fc.uint8Array({ maxLength: 100 }), (start, bytes) =>
      expectQuestionsOrRefusal(Buffer.concat([Buffer.from(start), bytes])),
    ),
    { numRuns: 400 },
  );
});

test.each([
  ['CSV', (count) => `Question,Right,Wrong\n${'Q,a,b\n'.repeat(count)}`],
  ['GIFT', (count) => 'Q {=a ~b}\n\n'.repeat(count)],
  ['Aiken', (count) => 'Q\nA) a\nB) b\nANSWER: A\n'.repeat(count)],
  [
    'JSON',
    (count) => JSON.stringify(Array(count).fill({ question: 'Q', correct_answer: 'a', incorrect_answers: ['b'] })),
  ],
  [
    'XML',
    (count) =>
      `<quiz>${'<question type="shortanswer"><answer fraction="100"><text>a</text></answer></question>'.repeat(count)}</quiz>`,
  ],
])('%s holds 10,000 questions and no more', async (_, make) => {
  expect((await read(make(10_000))).questions).toHaveLength(10_000);
  expect((await read(make(10_001))).refusal.en).toMatch(/more than 10,000 questions/);
});

const FAR_CORNER = '<row r="20000"><c r="CV20000"><v>1</v></c></row>';

function bombThatClaimsToBeSmall() {
  const zip = workbook(' '.repeat(MOST_UNPACKED_BYTES));
  zip.writeUInt32LE(100, zip.lastIndexOf('PK\x03\x04') + 22);
  zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

test.each([
  ['over 20 MB', () => Buffer.alloc(MOST_BYTES + 1, 'a'), /larger than 20 MB/],
  ['a workbook that unpacks to far more than it claims', bombThatClaimsToBeSmall, /far larger/],
  ['a far row', () => workbook('<row r="999999999"><c r="A999999999"><v>1</v></c></row>'), /far larger/],
  ['a far column', () => workbook('<row r="1"><c r="ZZZZZZZ1"><v>1</v></c></row>'), /far larger/],
  ['endless nesting', () => `<quiz><question>${'<a>'.repeat(100_000)}`, /nests too deeply/],
  ['endless nesting in a workbook', () => workbook('<a>'.repeat(100_000)), /nests too deeply/],
  ['endless nesting in HTML', () => `[html]${'<b>'.repeat(100_000)} {T}`, /nests too deeply/],
  ['sheets that together span too many cells', () => workbook(FAR_CORNER, FAR_CORNER), /far larger/],
  ['a cell that names a missing string', () => workbook('<row><c t="s"><v>0</v></c></row>'), /damaged/],
  ['entities', () => '<!DOCTYPE quiz [<!ENTITY a "&b;&b;">]><quiz>&a;</quiz>', /own entities/],
  ['an old workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old Office file/],
  ['a web page', () => '<!doctype html><p>Hello</p>', /is a web page/],
  ['300,000 empty rows', () => `Question,Right,Wrong\n${',\n'.repeat(300_000)}Q,a,b`, /far larger/],
  ['an empty file', () => '', /no questions/],
])('%s is refused', async (_, make, reason) => {
  expect((await read(make())).refusal.en).toMatch(reason);
});

test.each([',', ' ', '"","",""', ',,,,,'])(
  '30,000 rows of %j above and among the questions are passed over',
  async (row) => {
    const gap = `${row}\n`.repeat(30_000);
    const reading = await read(`${gap}Question,Right,Wrong\n"Q\n,\nR",a,b\n${gap}S,c,d`);
    expect(reading.questions.map(({ line, question }) => [line, question.text])).toEqual([
      [30_002, 'Q\n,\nR'],
      [60_005, 'S'],
    ]);
  },
);
