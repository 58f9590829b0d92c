import { expect, test } from 'vitest';
import { MARKUP } from '../../../support/page-checks.js';
import { fileOf, GIF, importBank, openDesk, questionsIn, quizCsv } from './support.js';

async function emptyBank() {
  const { server, teacher } = await openDesk();
  await (await teacher.open('/teacher/banks')).press('#create', { name: MARKUP });
  return { server, teacher, bank: teacher.id };
}

test('each kind of question is added, once however often its form is sent', async () => {
  const { server, teacher, bank } = await emptyBank();
  await teacher.press('#add-choice');
  await teacher.press('#another', { text: MARKUP, option: ['a', '', MARKUP], right: 2, category: MARKUP, level: 2 });
  await teacher.resend();
  expect(teacher.text('textarea')).toBe('');
  await (await teacher.open(`/teacher/banks/${bank}`)).press('#add-true-false');
  await teacher.press('#save', { text: 'Whales are fish.', answer: 'false', explanation: 'Mammals.' });
  await (await teacher.press('#add-short-answer')).press('#save', { answer: 'lava' });
  expect(await questionsIn(server, bank)).toMatchObject([
    { text: MARKUP, options: ['a', MARKUP], right: 1, category: MARKUP, level: 2, keepOrder: false },
    { kind: 'true-false', answer: false, explanation: 'Mammals.' },
    { kind: 'short-answer', text: '', answer: 'lava' },
  ]);
  expect(teacher.text('#counts')).toBe('3 questions 2 for 50x15 and Trivial 1 for hangman');
});

test('a refused question keeps what was typed and its picture, with each fault beside its field', async () => {
  const { server, teacher, bank } = await emptyBank();
  await teacher.press('#add-choice');
  await teacher.press('#save', {
    text: 'Which?',
    option: ['a', '', 'a'],
    right: 0,
    picture: fileOf('x.png', '<svg/>'),
  });
  expect(teacher.text('#field-picture-error')).toContain('PNG, JPEG');
  await teacher.press('#save', { picture: fileOf('x.png', GIF) });
  expect(teacher.text('#field-option-2-error')).toContain('also stands as a wrong one');
  await teacher.press('#save', { option: ['a', '', 'b'], right: 1 });
  expect(teacher.has('#field-right-error')).toBe(true);
  await teacher.press('#save', { right: 0 });
  expect(teacher.has('#field-description-error')).toBe(true);
  await teacher.press('#save', { description: 'A dot' });
  const [saved] = await questionsIn(server, bank);
  expect(saved.picture).toEqual({ file: expect.stringMatching(/\.gif$/), description: 'A dot' });
  await (await teacher.pressText('Edit')).press('#save');
  expect(await questionsIn(server, bank)).toEqual([saved]);
  await (await teacher.pressText('Edit')).press('#save', { 'remove-picture': 'yes' });
  expect(await questionsIn(server, bank)).toEqual([{ ...saved, picture: null }]);
});

test('a stale edit or a resent delete never reaches another question', async () => {
  const { server, teacher } = await openDesk();
  const bank = await importBank(teacher, quizCsv(3));
  const texts = async () => (await questionsIn(server, bank)).map(({ text }) => text);
  const edit = (await teacher.pressText('Edit')).prepare('#save', { text: 'Reworded' });
  await (await teacher.press('#delete')).resend();
  expect((await teacher.send(edit)).alert).toContain('deleted meanwhile');
  expect(await texts()).toEqual(['What is twice 2?', 'What is twice 3?']);
  await teacher.press('#save');
  expect(await texts()).toEqual(['What is twice 2?', 'What is twice 3?', 'Reworded']);
});

test('a category or level is set on the ticked questions, or on all that match on every page', async () => {
  const { server, teacher } = await openDesk();
  const bank = await importBank(teacher, `${quizCsv(30)}\nOdd one,a,b,c`);
  expect((await teacher.press('#set-level', { level: 3 })).alert).toContain('Tick some questions');
  await teacher.press('#set-category', { question: [1, 3], category: 'x'.repeat(201) });
  expect([teacher.has('#field-category-error'), teacher.all('[name=question][checked]').length]).toEqual([true, 2]);
  await teacher.press('#set-category', { category: ' Cálculo ' });
  expect((await teacher.press('#search', { search: 'CALCULO' })).texts('.asks')).toEqual([
    'What is twice 1?',
    'What is twice 3?',
  ]);
  await (await teacher.press('#search', { search: 'twice' })).press('#set-level', { scope: 'matching', level: 3 });
  expect(teacher.text('.done')).toBe('30 questions changed.');
  expect((await questionsIn(server, bank)).map(({ level }) => level)).toEqual([...Array(30).fill(3), null]);
});

test('a bank is renamed, copied once and deleted, and its copy stands alone', async () => {
  const { server, teacher } = await openDesk();
  const bank = await importBank(teacher, quizCsv(2));
  expect((await teacher.press('#rename', { name: ' ' })).has('#manage[open] #field-name-error')).toBe(true);
  await (await teacher.press('#rename', { name: 'Doubles' })).press('#offer');
  await (await teacher.press('#copy')).resend();
  const copy = teacher.id;
  expect(teacher.text('#privacy')).toBe('Private');
  await (await teacher.open(`/teacher/banks/${bank}`)).press('#delete');
  expect(teacher.texts('.shelf h3')).toEqual(['Copy of Doubles']);
  expect([(await questionsIn(server, bank)).length, (await questionsIn(server, copy)).length]).toEqual([0, 2]);
});
