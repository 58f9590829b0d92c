import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { answersOf, fixture, questionsOf, read, reasonsOf, rowsXml, workbook } from './support.js';

const rows: string[][] = parse(fixture('bank.csv'));
const joined = (table, separator) => table.map((row) => row.map((cell) => `"${cell}"`).join(separator)).join('\n');

test.each([
  ['semicolons', joined(rows, ';')],
  ['tabs', joined(rows, '\t')],
  ['a sep= line', `sep=;\n${joined(rows, ';')}`],
  ['title rows', joined([['Repaso, tema 3'], [''], ...rows], ';')],
  [
    'empty rows',
    joined(
      rows.flatMap((row) => [row, row.map(() => '')]),
      ',',
    ),
  ],
  ['capital titles', joined([rows[0].map((title) => ` ${title.toUpperCase()} `), ...rows.slice(1)], ',')],
  ['repeated titles', joined([...rows, rows[0]], ',')],
  [
    'its columns reversed',
    joined(
      rows.map((row) => row.toReversed()),
      ',',
    ),
  ],
  ['a code fence', `\`\`\`csv\n${joined(rows, ',')}\n\`\`\`\n`],
  ['a workbook', workbook(rowsXml(rows))],
  ['a workbook with a cover sheet', workbook(rowsXml([['Léeme']]), rowsXml([['Repaso'], [], ...rows]))],
])('a table reads the same with %s', async (_, content) => {
  const reading = await read(content);
  expect(questionsOf(reading)).toEqual(questionsOf(await read(fixture('bank.csv'))));
  expect(reading.skipped).toEqual([]);
});

test.each([
  [
    'kahoot',
    ',Question - max 95 characters,Answer 1 - max 60 characters,Answer 2 - max 60 characters,Time limit (sec),Correct answer(s) - choose at least one\n1,Q,2,1,20,2.0\n2,,,,,',
  ],
  [
    'blooket',
    'Title\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Time Limit (sec)\n(Max: 300)","Correct Answer(s)\n(Only #)"\n1,Q,2,1,,20,2\n2,,,,,,',
  ],
  [
    'quizizz',
    'Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Image Link\nQ,Multiple Choice,2,1,2,30,',
  ],
])('a %s key is a position', async (format, content) => {
  const reading = await read(content);
  expect([reading.format, answersOf(reading), reading.skipped]).toEqual([format, [['Q', '1']], []]);
});

test('a key that could be a position or a text is left to the teacher', async () => {
  const content = 'Pregunta;A;B;C;Respuesta\n1+1;2;3;4;2';
  expect(await read(content)).toMatchObject({ questions: [], table: { mustChoose: true } });
  expect(answersOf(await read(content, { keyIs: 'text' }))).toEqual([['1+1', '2']]);
  expect(answersOf(await read(content, { keyIs: 'position' }))).toEqual([['1+1', '3']]);
});

test('keys counted from 0 are not read as counted from 1', async () => {
  expect(await read('Question,A,B,Correct\nP,x,y,0\nQ,x,y,1')).toMatchObject({
    questions: [],
    table: { mustChoose: true },
  });
});

test('with no key column the first option is right only if the teacher says so', async () => {
  const content = 'question,choice1,choice2\nQ,x,y';
  expect(await read(content)).toMatchObject({ questions: [], table: { mustChoose: true } });
  expect(answersOf(await read(content, { firstIsRight: true }))).toEqual([['Q', 'x']]);
});

test('the teacher can give unknown columns their roles', async () => {
  const content = 'Vraag;Een;Twee;Juist\nWo?;hier;da;2';
  expect((await read(content)).table).toMatchObject({ headerLine: null, mustChoose: true });
  const reading = await read(content, { firstRowIsTitles: true, roles: [null, null, null, 'key'] });
  expect(answersOf(reading)).toEqual([['Wo?', 'da']]);
  expect(reading.table.columns[3]).toEqual({ title: 'Juist', sample: '2', role: 'key' });
});

test.each([
  ['"Open,x,y,A', /never closes/],
  ['One, two,x,y,A', /more cells/],
  ['Q,x,y,D', /none of its options/],
  ['Q,x,y,"1,3"', /none of its options/],
  ['Q,x,y,', /No option is marked/],
  [',x,y,A', /no text/],
])('the row %s is skipped and the rest come in', async (bad, reason) => {
  const reading = await read(`Question,A,B,Correct\nP,x,y,A\n\n${bad}\nR,x,y,B\nS,"x, z",y,A\n`);
  expect(reading.questions.map(({ line }) => line)).toEqual([2, 5, 6]);
  expect(reading.skipped).toMatchObject([{ line: 4, reason: { en: expect.stringMatching(reason) } }]);
});

test('a workbook’s numbers read as they are shown', async () => {
  const titles = ['Question', 'Right', 'Wrong 1', 'Wrong 2', 'Wrong 3', 'Wrong 4', 'Wrong 5'];
  const cells = [0.5, 7, 0.75, 43831, 2.5].map((value, index) => ({ value, format: index + 1 }));
  const reading = await read(workbook(rowsXml([titles, ['Q', 0.1 + 0.2, ...cells]])));
  expect(questionsOf(reading)[0].options).toEqual(['0.3', '50%', '007', '3/4', '2020-01-01', '2.50 €']);
  expect(reasonsOf(reading.notes)).toEqual([expect.stringMatching(/^2: .*date/)]);
});

test('a formula with no result costs only its row', async () => {
  const broken = '<row><c t="inlineStr"><is><t>R</t></is></c><c t="e"><f>x</f><v>#NAME?</v></c></row>';
  const reading = await read(
    workbook(
      rowsXml([
        ['Question', 'Right'],
        ['Q', 'x'],
      ]) + broken,
    ),
  );
  expect(answersOf(reading)).toEqual([['Q', 'x']]);
  expect(reasonsOf(reading.skipped)).toEqual([expect.stringMatching(/^3: .*formula/)]);
});
