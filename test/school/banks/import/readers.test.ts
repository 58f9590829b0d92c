import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { answersOf, fixture, questionsOf, read, reasonsOf } from './support.js';

const RIVER = ['¿Qué río pasa por Zaragoza?', 'Ebro'];
const FIXTURES = {
  'bank.csv': {
    format: 'csv',
    skipped: [],
    answers: [
      RIVER,
      ['¿Qué agente es “Bond”?', '007'],
      ['¿Cuánto es 1,5 € + 1 €?', '2,5 €'],
      ['El Sol es una estrella.', true],
    ],
  },
  'bank.gift': {
    format: 'gift',
    skipped: [],
    answers: [
      RIVER,
      ['Un trillón es 10¹⁸ & cuesta “2 €”.', true],
      ['Resuelve: x + 1 = 4', 'x = 3'],
      ['El agente _____ es Bond.', '007'],
      ['Empareja.', undefined],
      ['Ave que no vuela', 'ñandú'],
    ],
  },
  'aiken.txt': { format: 'aiken', skipped: [6], answers: [RIVER, ['A. Machado escribió “Soledades” en…', 'español']] },
  'moodle.xml': {
    format: 'moodle-xml',
    skipped: [21],
    answers: [
      ['¿Qué es H₂O?', 'Agua'],
      ['La etiqueta <b> subraya.', false],
      ['Metal líquido', 'mercurio'],
    ],
  },
  'opentdb.json': {
    format: 'opentdb',
    skipped: [12],
    answers: [
      ['What does "&lt;" mean in a café’s page?', 'Less than'],
      ['Whales are fish.', false],
    ],
  },
  'words.txt': {
    format: 'word-list',
    skipped: [],
    answers: [
      ['Ave que no vuela, pero corre', 'ñandú'],
      ['', 'pingüino'],
      ['Tiene cinco brazos', 'estrella de mar'],
      ['Lo contrario de falso', 'verdadero'],
    ],
  },
};

const SAVED = {
  'as it is': (text) => text,
  'with a byte-order mark': (text) => `\uFEFF${text}`,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with no last line end': (text) => text.trimEnd(),
  decomposed: (text) => text.normalize('NFD'),
  'in Windows-1252': (text) => iconv.encode(text, 'windows-1252'),
  'in UTF-16LE': (text) => iconv.encode(text, 'utf-16le', { addBOM: true }),
  'in UTF-16BE': (text) => iconv.encode(text, 'utf-16be', { addBOM: true }),
  'in UTF-16LE with no mark': (text) => iconv.encode(text, 'utf-16le'),
  'in UTF-16BE with no mark': (text) => iconv.encode(text, 'utf-16be'),
};

describe.each(Object.entries(FIXTURES))('%s', (name, expected) => {
  test.each(Object.entries(SAVED))('reads the same saved %s', async (_, save) => {
    const reading = await read(save(fixture(name)));
    const skipped = reading.skipped.map(({ line }) => line);
    expect({ format: reading.format, skipped, answers: answersOf(reading) }).toEqual(expected);
  });
});

test('GIFT keeps the category and general feedback, and says what it leaves out', async () => {
  const reading = await read(fixture('bank.gift'));
  expect(questionsOf(reading)[0]).toMatchObject({ category: 'Geografía', explanation: 'Desemboca en un delta.' });
  expect(questionsOf(reading)[3].options).toEqual(['007', '7', 'C#']);
  expect(reasonsOf(reading.notes)).toEqual([
    expect.stringMatching(/^4: The names/),
    expect.stringMatching(/^4: The feedback/),
  ]);
});

test.each([
  ['Q {=x=1~x=2}', /which = marks/],
  ['Q {~a ~b}', /No option is marked/],
  ['Q {=a ~a ~b}', /also stands as a wrong/],
  ['Q {=a ~b', /braces/],
  ['Q {#three}', /not a number/],
  ['Q {}', /essay/],
  ['Q {=*}', /anything would be right/],
  ['Only words', /no answers/],
  ['[html]Q <img src\\="x.png"> {T}', /needs the picture “x.png”/],
])('GIFT skips %s and reads on', async (bad, reason) => {
  const reading = await read(`One {T}\n\n${bad}\n\nTwo {F}`);
  expect(answersOf(reading)).toEqual([
    ['One', true],
    ['Two', false],
  ]);
  expect(reading.skipped).toMatchObject([{ line: 3, reason: { en: expect.stringMatching(reason) } }]);
});

test('Moodle XML brings its picture, named by content', async () => {
  const reading = await read(fixture('moodle.xml'));
  expect(reading.pictures).toMatchObject([{ file: expect.stringMatching(/^[0-9a-f]{32}\.gif$/) }]);
  expect(questionsOf(reading)[0]).toMatchObject({
    options: ['007', 'Agua'],
    category: 'Química',
    explanation: 'Hidrógeno & oxígeno.',
    keepOrder: true,
    picture: { file: reading.pictures[0].file, description: 'Una gota' },
  });
});

test.each([
  ['R0lGODlh', 'Qk1GAAAA', /not a PNG/],
  ['name="una gota.png"', 'name="otra.png"', /not inside the file/],
  ['Agua</text></answer>\n  </question>', 'Agua</text></answer>', /damaged/],
  ['007</text>', '007', /damaged/],
  ['<answer fraction="0">', '<answer fraction="100>', /damaged/],
])('Moodle XML loses one question when %s changes', async (from, to, reason) => {
  const reading = await read(fixture('moodle.xml').replace(from, to));
  expect(reading.skipped[0]).toMatchObject({ line: 5, reason: { en: expect.stringMatching(reason) } });
  expect([reading.questions.length, reading.pictures.length]).toEqual([2, 0]);
});

test.each([
  ['<p>H<sub>2</sub>O &amp; <i>ice</i></p>', 'H₂O & ice'],
  [`a${'<br>'.repeat(100)}b`, 'a\n\nb'],
  ['1 < 2<![CDATA[ &amp; 3]]>', '1 < 2 & 3'],
])('Moodle XML written by hand may hold bare markup (%#)', async (text, expected) => {
  const question = `<questiontext format="html"><text>${text}</text></questiontext><answer fraction="100"><text>a</text></answer>`;
  const reading = await read(`<?xml version="1.0"><quiz><question type="shortanswer">${question}</question></quiz>`);
  expect(answersOf(reading)).toEqual([[expected, 'a']]);
});

test.each([
  ['percent-encoding', encodeURIComponent],
  ['base64', (text) => Buffer.from(text).toString('base64')],
])('Open Trivia DB in %s is decoded once', async (_, encode) => {
  const entry = { type: 'multiple', difficulty: 'medium', question: 'Is 1+1 &amp; %20 é?', correct_answer: 'C++' };
  const encoded = Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, encode(value)]));
  const reading = await read(JSON.stringify([{ ...encoded, incorrect_answers: [encode('50%')] }]));
  expect(questionsOf(reading)).toMatchObject([{ text: entry.question, options: ['C++', '50%'], right: 0, level: 2 }]);
});

test('what is mended is noted', async () => {
  const reading = await read('Question,Right,Wrong 1,Wrong 2,Level,Author\n"Two\nlines",a,b,b,9,Me');
  expect(questionsOf(reading)).toMatchObject([{ text: 'Two\nlines', options: ['a', 'b'], level: null }]);
  expect(reasonsOf(reading.notes).join('\n')).toMatch(/1: .*Author.*\n2: .*“9”.*\n2: .*twice/);
});
