import { expect, test } from 'vitest';
import { read, reasonsOf, sketchesOf } from './support.js';

const sketches = async (...lines) => sketchesOf(await read(lines.join('\n')));

test.each([
  ['Pregunta,Opcion1_Correcta,Opcion2_Incorrecta1,Opcion3_Incorrecta2', '2+1,3,2,1', '2+1 | *3 | 2 | 1'],
  ['Question,Options,Answer,Topic', '2+2,3|4|5,4,Sums', '2+2 | 3 | *4 | 5'],
  ['Pregunta,Opciones,Correcta', 'Capital,"a) Lugo\nb) Lima",B', 'Capital | Lugo | *Lima'],
  ['texto_pregunta;Opciones;Correcta', '4+4;7,8,9;8', '4+4 | 7 | *8 | 9'],
  ['Pregunta;Opciones;Correcta', 'Mitad de 3;1,5, 2,5;1,5', 'Mitad de 3 | 1,5'],
  ['Question,Right,Wrong answers', 'Capital,Lima,Quito; La Paz', 'Capital | *Lima | Quito | La Paz'],
  ['Question,Right,Wrong 1,Wrong 2', 'Which,a;b,b;c,|x|', 'Which | *a;b | b;c | |x|'],
  ['Question,A,B,C,Key', 'Poet,A. Machado,B. Galdós,C. Cela,A', 'Poet | *A. Machado | B. Galdós | C. Cela'],
  ['Question,A,B,C,D,Key', 'Even,A. 1,B. 3,C. 4,D. 5,C', 'Even | 1 | 3 | *4 | 5'],
])('%s', async (titles, row, sketch) => expect(await sketches(titles, row)).toEqual([sketch]));

test('a cell of more options than a question may have is skipped, and not cut short', async () => {
  const reading = await read(`Question,Options,Answer\nWhich,${[...'klmnopqrstuvw'].join('|')},k`);
  expect([reading.questions, reading.skipped.length]).toEqual([[], 1]);
});

test('with no titles, a last column that names an option in every row is the key, with a note', async () => {
  const rows = ['Red?;a. blood;b. sky;a', 'Blue?;a. blood;b. sky;b', 'Green?;a. coal;b. grass;b'];
  const reading = await read(rows.join('\n'));
  expect(sketchesOf(reading)).toEqual(['Red? | *blood | sky', 'Blue? | blood | *sky', 'Green? | coal | *grass']);
  expect(reasonsOf(reading.notes)).toEqual([expect.stringMatching(/^1: The columns have no titles/)]);
  // A number that is one option's place and another's text is still left to the teacher.
  expect(await sketches('1+1?;2;3;2', '1+2?;2;3;3', '0+1?;2;1;1')).toEqual(['1+2? | 2 | *3']);
  expect(await sketches('Red?;blood;sky;blood', 'Blue?;sea;coal;sea', 'White?;coal;snow;snow')).toHaveLength(3);
});

test.each([
  [['Red?;blood;sky;a', 'Blue?;blood;sky;b', 'Green?;coal;grass;leaf']],
  [['Vowel?;x;y;a', 'Second?;z;y;b', 'First?;q;r;a']],
])('a last column that may be an option is never taken for the key (%#)', async (rows) => {
  expect((await read(rows.join('\n'))).table.mustChoose).toBe(true);
});

test('each question may stand on the line above its answer', async () => {
  expect(await sketches('Red, or blue?', 'Red', '', 'Which year?', '1492')).toEqual([
    'Red, or blue? | Red',
    'Which year? | 1492',
  ]);
});
