import { expect, test, vi } from 'vitest';
import { Collection } from '../../../../src/store/collection.js';
import { newTeacher } from '../../../support/teacher.js';
import { importBank, openDesk, questionsIn, quizCsv } from './support.js';

async function twoBanks(count = 5) {
  const { server, teacher } = await openDesk();
  const other = await importBank(teacher, quizCsv(1, 99), 'Other');
  const bank = await importBank(teacher, quizCsv(count));
  const numbersIn = async (id) => (await questionsIn(server, id)).map(({ text }) => Number(/\d+/.exec(text)[0]));
  return { server, teacher, bank, other, numbersIn };
}

test('ticked questions are deleted once the teacher has confirmed it, and no later ones with them', async () => {
  const { teacher, bank, numbersIn } = await twoBanks();
  expect((await teacher.press('#delete-ticked')).alert).toContain('Tick some questions');
  await teacher.press('#delete-ticked', { question: [2, 4] });
  expect([teacher.texts('.rows li'), await numbersIn(bank)]).toEqual([
    ['What is twice 2?', 'What is twice 4?'],
    [1, 2, 3, 4, 5],
  ]);
  await (await teacher.press('#confirm')).resend();
  expect([teacher.text('.done'), await numbersIn(bank)]).toEqual(['2 questions deleted.', [1, 3, 5]]);
  const all = (await teacher.press('#delete-ticked', { scope: 'matching' })).prepare('#confirm');
  await (await teacher.open(`/teacher/banks/${bank}/questions/new?kind=true-false`)).press('#save', {
    text: '7 is odd',
  });
  await teacher.send(all);
  expect(await numbersIn(bank)).toEqual([7]);
});

test('ticked questions move to another bank or to a new one, once, and never to a colleague', async () => {
  const { server, teacher, bank, other, numbersIn } = await twoBanks();
  const foreign = await importBank(await newTeacher(server, 'Colleague'), quizCsv(1));
  await (await teacher.press('#move-ticked', { question: [1, 3] })).press('#confirm', { bank: foreign });
  expect(teacher.has('#field-bank-error')).toBe(true);
  await (await teacher.press('#confirm', { bank: other })).resend();
  await (await teacher.press('#move-ticked', { question: 5 })).press('#confirm');
  expect(teacher.has('#field-name-error')).toBe(true);
  await (await teacher.press('#confirm', { name: 'New' })).resend();
  const made = (await server.services.banks.teachers.list()).filter(({ name }) => name === 'New');
  expect(made.map(({ counts }) => counts.questions)).toEqual([1]);
  expect(await Promise.all([bank, other, made[0].id].map(numbersIn))).toEqual([[2, 4], [99, 1, 3], [5]]);
});

test.each([1, 2, 3])('a move whose write number %i fails leaves each question in one bank', async (failing) => {
  const { server, bank, other, numbersIn } = await twoBanks(3);
  const { teachers } = server.services.banks;
  const { transact } = Collection.prototype;
  let writes = 0;
  const spy = vi.spyOn(Collection.prototype, 'transact').mockImplementation(async function (id, change) {
    const isQuestions = (await this.get(id))?.entries !== undefined;
    if (isQuestions && ++writes >= failing) throw new Error('The disk failed');
    return transact.call(this, id, change);
  });
  await expect(teachers.move(bank, other, [1, 2])).rejects.toThrow('The disk failed');
  const both = () => Promise.all([bank, other].map(numbersIn));
  expect(await both()).toEqual(failing < 3 ? [[1, 2, 3], [99]] : [[3], [99, 1, 2]]);
  spy.mockRestore();
  await Promise.all([teachers.move(bank, other, [1, 2]), teachers.move(bank, other, [1, 2])]);
  expect(await both()).toEqual([[3], [99, 1, 2]]);
  expect((await teachers.get(bank)).counts.questions).toBe(1);
});

test('ticked questions are reordered, keep their ticks, and are followed to their page', async () => {
  const { teacher, bank, numbersIn } = await twoBanks(30);
  const firstSix = async () => (await numbersIn(bank)).slice(0, 6);
  await (await teacher.press('#to-up', { question: [1, 4, 5] })).resend();
  expect(await firstSix()).toEqual([1, 2, 4, 5, 3, 6]);
  await teacher.press('#to-down');
  expect(await firstSix()).toEqual([2, 1, 3, 4, 5, 6]);
  await teacher.press('#to-end');
  expect(teacher.all('[name=question][checked]').map((box) => box.getAttribute('value'))).toEqual(['1', '4', '5']);
  await teacher.press('#to-top');
  expect(await firstSix()).toEqual([1, 4, 5, 2, 3, 6]);
  await (await teacher.press('#search', { search: '3?' })).press('#to-up', { question: 13 });
  expect(teacher.texts('.asks')).toEqual(['What is twice 13?', 'What is twice 3?', 'What is twice 23?']);
});
