import { expect, test } from 'vitest';
import { plainText } from '../../../../src/quiz/content/plain-text.js';
import { openDesk, preview, questionsIn } from '../editor/support.js';
import { questionsOf, read, reasonsOf, sketchesOf } from './support.js';

const xml = (type, text, rest) =>
  `<quiz><question type="${type}"><questiontext format="html"><text><![CDATA[${text}]]></text></questiontext>${rest}</question></quiz>`;
const right = (text) => `<answer fraction="100"><text>${text}</text></answer>`;

const MARKED_UP = [
  'Question,A,B,Correct',
  'Look.<br>Which is water?,H<sub>2</sub>O,CO<sub>2</sub>,H<sub>2</sub>O',
  'What does <b> do?,Bold,Break,A',
].join('\n');

test("HTML in a sheet's cells stays as typed with a note, or is formatting if the teacher says so", async () => {
  const typed = await read(MARKED_UP);
  expect(sketchesOf(typed)[0]).toBe('Look.<br>Which is water? | *H<sub>2</sub>O | CO<sub>2</sub>');
  expect(reasonsOf(typed.notes)).toEqual([expect.stringMatching(/^2: It holds HTML/)]);
  const formatted = await read(MARKED_UP, { html: true });
  expect(sketchesOf(formatted)).toEqual(['Look.\nWhich is water? | *H₂O | CO₂', 'What does <b> do? | *Bold | Break']);
  expect(formatted.notes).toEqual([]);
  const pictured = await read('Question,Right,Wrong\nName <img src=a.png>,a,b\nLast<br>,a,b', { html: true });
  expect(reasonsOf(pictured.skipped)).toEqual([expect.stringMatching(/^2: It needs the picture/)]);
  expect(sketchesOf(pictured)).toEqual(['Last | *a | b']);
});

test('the preview offers to read HTML, and saves what it then shows', async () => {
  const { server, teacher } = await openDesk();
  expect((await preview(teacher, 'Question,Right,Wrong\nOne?,a,b')).has('[name=html]')).toBe(false);
  await preview(teacher, MARKED_UP);
  const value = teacher.find('[name=html]').getAttribute('value') ?? 'on';
  await (await teacher.press('#save', { name: 'Ours', html: value })).press('#save');
  expect(plainText((await questionsIn(server, teacher.id))[0].text)).toBe('Look.\nWhich is water?');
});

test("a quiz site's template that has lost its titles is known by its shape, and six numbers are not", async () => {
  const reading = await read(
    ',,,,,,,\n1,Red?,rojo,azul,,,20,1\n2,Blue?,rojo,azul,gris,,20,2\n3,Grey?,rojo,azul,gris,rosa,30,3\n4,,,,,,,',
  );
  expect(sketchesOf(reading)).toEqual([
    'Red? | *rojo | azul',
    'Blue? | rojo | *azul | gris',
    'Grey? | rojo | azul | *gris | rosa',
  ]);
  expect(reasonsOf(reading.notes)[0]).toMatch(/shape of Blooket/);
  expect((await read('1,Six?,6,7,8,9,10,1\n2,Seven?,6,7,8,9,10,2\n3,Nine?,6,7,8,9,10,3')).questions).toEqual([]);
});

test("a picture's web address is refused with advice that works", async () => {
  const sheet = 'Question,Right,Wrong,Image\nOne?,a,b,https://example.com/a.png';
  expect(reasonsOf((await read(sheet)).skipped)[0]).toMatch(/leave its column out/);
  expect(sketchesOf(await read(sheet, { roles: [null, null, null, 'ignore'] }))).toEqual(['One? | *a | b']);
});

test('a box drawn in HTML is a blank, and several are not passed off as one answer', async () => {
  const one = await read(
    xml('shortanswer', 'Cats <input type="text" size="5"> mice.<input type="hidden">', right('chase')),
  );
  expect(sketchesOf(one)).toEqual(['Cats _____ mice. | chase']);
  const two = await read(xml('shortanswer', 'Cats <input> and dogs <input>.', right('purr') + right('bark')));
  expect(reasonsOf(two.skipped)[0]).toMatch(/several boxes/);
});

test.each(['kprime', 'mtf'])('the statements of a %s question are matched with its columns', async (type) => {
  const row = (text, at) => `<row number="${at + 1}"><optiontext><text>${text}</text></optiontext></row>`;
  const column = (text, at) => `<column number="${at + 1}"><responsetext><text>${text}</text></responsetext></column>`;
  const weights = (chosen, at) =>
    [1, 2].map(
      (n) => `<weight rownumber="${at + 1}" columnnumber="${n}"><value> ${+(n === chosen)}.000 </value></weight>`,
    );
  const keyed = (key) =>
    read(
      xml(
        type,
        'Is it prime?',
        [...['2', '4', '5'].map(row), ...['Yes', 'No'].map(column), ...key.flatMap(weights)].join(''),
      ),
    );
  const [question] = questionsOf(await keyed([1, 2, 1]));
  expect(question.pairs.map(({ prompt, match }) => `${prompt} ${match}`)).toEqual(['2 Yes', '4 No', '5 Yes']);
  expect(questionsOf(await keyed([1, 1, 1]))[0].decoys).toEqual(['No']);
  expect((await keyed([1, 2, 0])).questions).toEqual([]);
});

test.each(['Défaut pour', 'Default per', 'Standard für', 'Valor por defecto para'])(
  "a course's own category, %s 3B, is no part of a name",
  async (words) => {
    const reading = await read(`$CATEGORY: $course$/top/${words} 3B/Rivers\n\nThe Ebro is one. {T}`);
    expect(questionsOf(reading)[0].category).toBe('Rivers');
  },
);

test("Blooket's marks around a formula become LaTeX's", async () => {
  const titles = 'Question #,Question Text,Answer 1,Answer 2,Answer 3,Answer 4,Time Limit (sec),Correct Answer(s),,';
  const reading = await read(
    `${titles}\n${'1,Halve`*`x^2`*`,`*`\\frac{x^2}{2}`*`,x,,,20,1\n2,Halve -8.,-4,,,,60,,,typing'}`,
  );
  expect(sketchesOf(reading)).toEqual(['Halve \\(x^2\\) | *\\(\\frac{x^2}{2}\\) | x', 'Halve -8. | -4']);
});
