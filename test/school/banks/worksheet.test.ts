import { expect, test } from 'vitest';
import { MATHS } from '../../support/kinds.js';
import { newTeacher } from '../../support/teacher.js';
import { importBank, openDesk, quizCsv } from './editor/support.js';

const words = (element) => element.text.replace(/\s+/g, ' ').trim();
const itemsOf = (teacher) => teacher.all('#sheet > li').map((item) => item.querySelectorAll('li').map(words));

const KINDS = `Capital? {=Lima ~Quito ~Oslo ####It is on the coast.}

Snow is hot. {F}

Six sides? {=hexagon}

Half of five? {#2.5:0.1}

Primes? {~%50%two ~%50%three ~%-100%four}

Match. {=cat -> gato =dog -> perro =cow -> vaca}

The {=Ebro ~Douro} ends in a {=delta}.`;

test('the key gives the letters that the worksheet prints, and the worksheet gives nothing away', async () => {
  const { teacher } = await openDesk();
  await importBank(teacher, KINDS);
  await teacher.press('#worksheet');
  const [asked, code] = [itemsOf(teacher), teacher.text('#sheet-code')];
  expect(teacher.text('#sheet')).not.toMatch(/hexagon|2\.5|delta|coast/);
  const line = (question, text) => asked[question].find((option) => option.endsWith(` ${text}`));
  const spanish = { cat: 'gato', dog: 'perro', cow: 'vaca' };

  await teacher.press('#other-sheet');
  expect(itemsOf(teacher)).toEqual([
    [line(0, 'Lima')],
    ['B False'],
    ['hexagon'],
    ['2.5 ± 0.1'],
    [line(4, 'two'), line(4, 'three')].sort(),
    asked[5].slice(0, 3).map((prompt) => line(5, spanish[prompt])),
    ['(1) Ebro', '(2) delta'],
  ]);
  expect([teacher.text('#sheet-code'), teacher.text('#sheet .hint')]).toEqual([code, 'It is on the coast.']);
});

test("an ordering's key numbers its items as they stand, and another question changes the sheet's code", async () => {
  const { server, teacher } = await openDesk();
  const id = await importBank(teacher, 'Snow is hot. {F}');
  const code = (await teacher.press('#worksheet')).text('#sheet-code');
  const question = { ...MATHS.ordering, items: ['one', 'two', 'three'] };
  await server.services.banks.teachers.edit(id, (contents) => ({ ...contents, entries: [{ id: 1, question }] }));
  const [asked] = itemsOf(await teacher.reload());
  expect(asked).not.toEqual(question.items);
  expect(teacher.text('#sheet-code')).not.toBe(code);
  expect(itemsOf(await teacher.press('#other-sheet'))).toEqual([
    asked.map((item) => `[${question.items.indexOf(item) + 1}] ${item}`),
  ]);
});

test('a long bank prints in parts, ticked questions print alone, and only its owner can print it', async () => {
  const { server, teacher } = await openDesk();
  const path = `/teacher/banks/${await importBank(teacher, quizCsv(60))}`;
  expect((await teacher.press('#print-ticked')).alert).toBe('Tick the questions to print.');
  await teacher.press('#print-ticked', { question: [2, 5] });
  expect(teacher.all('.asks').map(words)).toEqual(['What is twice 2? Circle one.', 'What is twice 5? Circle one.']);
  await (await teacher.open(`${path}/worksheet?page=2`)).press('#other-sheet');
  expect([teacher.all('#sheet > li').length, teacher.find('#sheet > li').getAttribute('value')]).toEqual([10, '51']);
  expect((await (await newTeacher(server, 'Colleague')).open(`${path}/key`)).status).toBe(404);
});

test('a word with no clue is left out, with a note', async () => {
  const { teacher } = await openDesk();
  await importBank(teacher, 'cat;It purrs\ndog\ncow;It moos');
  await teacher.press('#worksheet');
  expect([teacher.all('.asks').map(words), teacher.text('#notes')]).toEqual([
    ['It purrs', 'It moos'],
    expect.stringContaining('One word has no clue'),
  ]);
});
