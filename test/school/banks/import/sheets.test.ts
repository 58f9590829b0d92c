import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orderOf } from '../../../../src/quiz/kinds/choice/order.js';
import { seeded } from '../../../support/random.js';
import { ordinary, pixel, questionsOf, read, reasonsOf, rowsXml, sketchesOf, workbook, zipOf } from './support.js';

test.each([
  ['superscript.xlsx', ['What is 2³? | *8 | 6', 'A thousand is written | *10³ | 10²']],
  ['titles-ca.csv', ['Quin riu passa per Lleida? | *Segre | Ter | Llobregat']],
  ['titles-fr.csv', ['Quel fleuve traverse Lyon ? | *Rhône | Seine | Loire']],
  ['calc.ods', ['Which part takes in water? | *Root | Leaf']],
  ['latex.csv', ['Work out \\(\\frac{1}{2} \\cdot 6\\) | *\\(3\\) | \\(\\frac{1}{3}\\)']],
  ['arabic.csv', ['ما معنى كلمة book في العربية؟ | *كتاب (اسم). | قلم!']],
  ['words-like-titles.txt', [' | palabra', ' | frase', ' | sílaba']],
  ['words-numbered.txt', ['a red fruit | apple', 'a green fruit | pear', 'a purple fruit | plum']],
  [
    'anki.txt',
    ['Which part takes in water? | root', 'Which part makes food? | leaf', 'Which part holds the plant up? | stem'],
  ],
])('%s reads as it was meant', async (name, expected) => {
  const reading = await read(ordinary(name));
  expect([sketchesOf(reading), reading.skipped]).toEqual([expected, []]);
});

test('true and false are known in other languages', async () => {
  expect(questionsOf(await read(ordinary('tf-french.csv'))).map(({ answer }) => answer)).toEqual([
    false,
    true,
    false,
    true,
    false,
  ]);
});

test.each([
  'Pregunta;Opción A;Opción B;Respuesta correcta;Tema;Dificultad',
  'Pregunta;Resposta 1;Resposta 2;ok;Matèria;Nivell',
  'Enunciado;Resposta A;Resposta B;Solución;Unidade;Dificultade',
  'Galdera;A aukera;2. erantzuna;Erantzun zuzena;Gaia;Maila',
  'Questão;Alternativa A;Alternativa B;Gabarito;Assunto;Nível',
  'Énoncé;Proposition 1;Proposition 2;Bonne réponse;Thème;Difficulté',
  'Frage;Antwort A;Antwort B;Richtige Antwort;Fach;Schwierigkeit',
  'Domanda;Opzione A;Opzione B;Risposta esatta;Argomento;Livello',
  'question_text;optionA;optionB;correctAnswer;topic;difficulty',
])('the titles %s need no columns chosen', async (titles) => {
  const reading = await read(`${titles}\nQ;x;y;B;Plants;3`);
  expect(questionsOf(reading)).toMatchObject([{ options: ['x', 'y'], right: 1, category: 'Plants', level: 3 }]);
});

test('small numbers that may be answers are left to the teacher', async () => {
  const content = ordinary('small-numbers.csv');
  expect(await read(content)).toMatchObject({ questions: [], table: { mustChoose: true } });
  expect((await read(String(content).split('\n').slice(0, 2).join('\n'))).questions).toEqual([]);
  expect(sketchesOf(await read(content, { keyIs: 'text' })).slice(0, 2)).toEqual([
    '1 + 1 | *2 | 3 | 4 | 5',
    '5 - 4 | *1 | 9 | 2 | 0',
  ]);
});

const BLOOKET = 'Question #,Question Text,Answer 1,Answer 2,Time Limit (sec),Correct Answer(s),,\n';
const QUIZIZZ = 'Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds\n';

test.each([
  ['Question,A,B,C,Correct\nQ,x,y,z,"1,3"\nR,x,y,z,B and C', ['Q | *x | y | *z', 'R | x | *y | *z']],
  ['Question,A,B,Correct\nQ,x,y,B) y', ['Q | x | *y']],
  ['Question,A,B,Correct\nQ,x,y,2\n2+3,5,6,1', ['Q | x | *y', '2+3 | *5 | 6']],
  [
    'Question,Correct answer,Option 1\nQ,Paris,Rome\nR,Ebro,Tajo\n1+1,2,3',
    ['Q | *Paris | Rome', 'R | *Ebro | Tajo', '1+1 | *2 | 3'],
  ],
  ['Question,Answer\nIron,Fe\nFluorine,F', ['Iron | Fe', 'Fluorine | F']],
  ['Question,Right,Wrong\n"Two\nlines",a,b', ['Two\nlines | *a | b']],
  ['| Question | A | B | Answer |\n|---|---|---|---|\n| Q | x | y | B |', ['Q | x | *y']],
  ['Question,Type,A,B,Correct\nQ,Fill in the blank,x,y,B', ['Q | x | *y']],
  ['Seven - two?;five\nNine - one?;eight', ['Seven - two? | five', 'Nine - one? | eight']],
  ['1.\u00a0apple\u00a0-\u00a0red\n2.\u00a0pear\u00a0-\u00a0green', ['red | apple', 'green | pear']],
  ['Palabra\nperro\ngato', [' | perro', ' | gato']],
  [
    '- **apple**: a red, round fruit\n- **pear**: a green, long fruit',
    ['a red, round fruit | apple', 'a green, long fruit | pear'],
  ],
  ['1;apple;red\n2;pear;green', ['red | apple', 'green | pear']],
  ['#separator:tab\n#html:true\n#deck column:1\nBio\tA {{c1::root}} drinks.\t', ['A _____ drinks. | root']],
])('%j reads as it was meant', async (content, expected) => {
  const reading = await read(content);
  expect([sketchesOf(reading), reading.skipped]).toEqual([expected, []]);
});

test.each([
  [
    `${BLOOKET}1,Solve,14,x=14,60,,,typing\n2,Q,a,b,20,2,,`,
    { answer: '14', typed: { accepted: [{ text: '14' }, { text: 'x=14' }] } },
  ],
  [
    `${QUIZIZZ}Q,Fill-in-the-Blank,2*3,six,,,30`,
    { answer: '2*3', typed: { accepted: [{ text: '2\\*3' }, { text: 'six' }] } },
  ],
  [`${QUIZIZZ}Q,Checkbox,x,y,z,2,30`, { kind: 'multiple', right: [1] }],
  [
    'Question;Answer;Type\nQ;19,6 ± 0,4 m;Number',
    { kind: 'numeric', accepted: [{ value: 19.6, tolerance: 0.4 }], unit: 'm' },
  ],
])('a row’s type decides its kind (%#)', async (content, expected) => {
  const reading = await read(content);
  expect([questionsOf(reading)[0], reading.skipped]).toMatchObject([expected, []]);
});

test('Kahoot’s report gives each question once, and nothing about the players', async () => {
  const titles =
    'Question Number;Question;Answer 1;Answer 2;Answer 3;Correct Answers;Player;Answer;Correct / Incorrect';
  const rows = [
    titles,
    '1 Quiz;1+1;2;1;;2;Ana;1;Incorrect',
    '1 Quiz;1+1;2;1;;2;Luis;2;Correct',
    '2 Quiz;Q;a, b;c;d;a, b, d;Ana;c;Incorrect',
  ];
  const reading = await read(workbook(rowsXml([['Overview']]), rowsXml(rows.map((row) => row.split(';')))));
  expect([reading.format, ...sketchesOf(reading)]).toEqual(['kahoot', '1+1 | *2 | 1', 'Q | *a, b | c | *d']);
  expect(JSON.stringify(reading)).not.toContain('Ana');
});

const ods = (rows) =>
  zipOf({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<d><style:style style:name="T"><style:text-properties style:text-position="super 58%"/></style:style><table:table>${rows}</table:table></d>`,
  });
const odsCell = (text, more = '') => `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;
const odsRow = (cells, times = 1) =>
  `<table:table-row table:number-rows-repeated="${times}">${cells}</table:table-row>`;

test('an ods keeps its powers, and its endless empty cells cost nothing', async () => {
  const empty = '<table:table-cell table:number-columns-repeated="16000"/>';
  const rows = [
    odsRow(['Question', 'Right', 'Wrong'].map((text) => odsCell(text)).join('') + empty),
    odsRow(empty, 2),
    odsRow(['2<text:span text:style-name="T">3</text:span>', '8', '6'].map((text) => odsCell(text)).join('')),
    odsRow(empty, 1_000_000),
  ];
  const reading = await read(ods(rows.join('')));
  expect([reading.questions[0].line, ...sketchesOf(reading)]).toEqual([4, '2³ | *8 | 6']);
});

test('a zip brings a sheet’s pictures, for questions and for options', async () => {
  const sheet = workbook(
    rowsXml([
      ['Question', 'Right', 'Wrong', 'Picture'],
      ['Q', 'x', 'y', 'C:\\fotos\\Map.GIF'],
      ['R', 'a.gif', 'map.gif', ''],
      ['S', 'x', 'y', 'lost.png'],
    ]),
  );
  const reading = await read(
    zipOf({
      'u/q.xlsx': sheet,
      'u/img/map.gif': pixel(1),
      'u/a.gif': pixel(2),
      'u/spare.gif': pixel(3),
      '__MACOSX/u/._q.xlsx': 'x',
    }),
  );
  const [map, a] = reading.pictures.map(({ file }) => ({ file }));
  expect(questionsOf(reading)).toMatchObject([{ picture: map }, { options: [[a], [map]] }]);
  expect(reasonsOf(reading.skipped)).toEqual([expect.stringMatching(/^4: .*lost.png/)]);
  expect(reasonsOf(reading.notes).at(-1)).toMatch(/One picture was left out/);
});

test('pictures become the words that name them', async () => {
  const reading = await read(
    zipOf({
      'Birds/ñandú.gif': pixel(1),
      'Food/02_ice_cream (1).gif': pixel(2),
      'IMG_2041.gif': pixel(3),
      'x/cat.svg': '<svg/>',
    }),
  );
  expect(questionsOf(reading)).toMatchObject([
    { answer: 'ñandú', category: 'Birds', picture: { file: reading.pictures[0].file, description: '' } },
    { answer: 'ice cream', category: 'Food' },
  ]);
  expect(reasonsOf(reading.skipped).join()).toMatch(/name is not a word.*not a PNG/);
});

const oldOffice = (stream) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);

test.each([
  [/PDF/, () => '%PDF-1.7'],
  [/\.doc\).*docx/, () => oldOffice('WordDocument')],
  [/\.xls\).*xlsx/, () => oldOffice('Workbook')],
  [/has a password/, () => oldOffice('EncryptedPackage')],
  [/PowerPoint/, () => zipOf({ 'ppt/presentation.xml': '' })],
  [/\.odt/, () => zipOf({ mimetype: 'application/vnd.oasis.opendocument.text' })],
  [/Pages, Numbers/, () => zipOf({ 'Index/Document.iwa': '', 'preview.jpg': '' })],
  [/Moodle backup/, () => Buffer.from('1f8b0800', 'hex')],
  [/QTI/, () => zipOf({ 'imsmanifest.xml': '' })],
  [/QTI/, () => '<?xml version="1.0"?><questestinterop/>'],
  [/Anki/, () => zipOf({ 'collection.anki21b': '' })],
  [/is a picture/, () => pixel(1)],
  [/PDF/, () => zipOf({ 'exam.pdf': '%PDF-1.7' })],
  [/several files/, () => zipOf({ 'a.csv': 'x', 'b.csv': 'y' })],
  [/zip inside/, () => zipOf({ 'a.zip': zipOf({ 'a.csv': 'x' }) })],
  [/5,000 files/, () => zipOf(Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [`${at}.png`, ''])))],
  [/60 MB/, () => zipOf({ 'dog.png': Buffer.alloc(61 * 1024 * 1024) })],
  [/far larger/, () => ods(odsRow(odsCell('x'), 999_999_999))],
  [/far larger/, () => ods(odsRow(odsCell('x', 'table:number-columns-repeated="999999999"')))],
])('a refusal says %s', async (reason, make) => {
  expect((await read(make())).refusal.en).toMatch(reason);
});

test('a damaged zip of pictures, or a damaged ods, gives questions or a clear refusal', async () => {
  const files = [zipOf({ 'dog.gif': pixel(1), 'q.csv': 'Word,Picture\ndog,dog.gif' }), ordinary('calc.ods')];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), fc.nat(), fc.nat(255), async (file, at, byte) => {
      const reading = await read(Buffer.from(file).fill(byte, at % file.length, (at % file.length) + 1));
      expect(reading.refusal?.en ?? '').not.toMatch(/could not finish/);
    }),
    { numRuns: 200, seed: 13 },
  );
});

const placesOf = (options, option) =>
  new Set(Array.from({ length: 30 }, (_, seed) => orderOf(options, false, seeded(seed)).indexOf(option)));

test('an option that speaks of the others keeps its place, in nine languages', async () => {
  const more = [
    'Aurreko guztiak',
    'Bat ere ez',
    'A eta B',
    'Tutte le precedenti',
    'Nessuna delle risposte',
    'Only B',
    'A, C',
  ];
  const questions = questionsOf(await read(ordinary('above.gift')));
  expect(questions).toHaveLength(12);
  for (const options of [...questions.map((one) => one.options), ...more.map((last) => ['x', 'y', 'z', last])]) {
    expect([options[3], ...placesOf(options, 3)]).toEqual([options[3], 3]);
  }
  expect([...placesOf(['x', 'y', 'Both of the above', 'z'], 2)]).toEqual([2]);
  expect(placesOf(['x', 'y', 'z', 'All mammals have fur'], 3).size).toBe(4);
});

test('among translations a word for true is a word, a statement is still true or false, and both get a note', async () => {
  const rows = ['dog,chien', 'true,vrai', 'cat,chat', 'The Loire is a river.,vrai', 'to eat,manger'];
  const reading = await read(`Question,Answer\n${rows.join('\n')}`);
  expect(questionsOf(reading).map(({ answer }) => answer)).toEqual(['chien', 'vrai', 'chat', true, 'manger']);
  expect(reasonsOf(reading.notes)).toEqual([
    expect.stringContaining('3: “vrai” was read as a word'),
    expect.stringContaining('5: “vrai” was read as the answer to a true or false question'),
  ]);
  const quiz = await read('Question,Answer\nWhales fly,false\nCapital of Peru?,Lima\nCapital of Mali?,Bamako');
  expect([questionsOf(quiz)[0].answer, quiz.notes]).toEqual([false, []]);
});
