import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { MOST_BYTES } from '../../../../src/school/banks/import/limits.js';
import { MARKUP } from '../../../support/page-checks.js';
import { download, fileOf, GIF, importBank, openDesk, preview, questionsIn, quizCsv } from './support.js';

test('a Moodle file is previewed with what was skipped, and saved with its picture', async () => {
  const { server, teacher } = await openDesk();
  await preview(teacher, fileOf('moodle.xml'));
  expect(teacher.text('#format')).toContain('Moodle XML');
  expect(teacher.text('#counts')).toBe('3 questions 3 for 50x15 and Trivial 1 for hangman');
  expect(teacher.texts('.right')).toEqual(['Right: Agua', 'Right: False', 'Right: mercurio']);
  expect(teacher.text('#skipped li')).toMatch(/^Line 21 .*essay/);
  expect((await teacher.request(teacher.find('.shown img').getAttribute('src'))).body).toEqual(GIF);
  expect(await server.services.banks.teachers.list()).toEqual([]);

  await teacher.press('#save');
  expect([teacher.text('h1'), teacher.text('.done')]).toEqual(['moodle', '3 questions imported.']);
  await server.restart();
  const { src, alt } = (await teacher.reload()).find('.shown img').attributes;
  const picture = await teacher.request(src);
  expect([alt, picture.type, picture.body]).toEqual(['Una gota', 'image/gif', GIF]);
  expect(picture.headers['cache-control']).toContain('immutable');
  expect((await teacher.request(src.replace('.gif', '.html'))).status).toBe(404);
});

test('pictures chosen together become words, and a sheet chosen with them gets its picture', async () => {
  const { teacher } = await openDesk();
  const pictures = ['dog.gif', 'ñandú.gif'].map((name) => ({ name, bytes: GIF }));
  await (await teacher.open('/teacher/banks/import')).press('#preview', { file: pictures });
  expect(teacher.texts('.right')).toEqual(['Right: dog', 'Right: ñandú']);

  const sheet = { name: 'quiz.csv', bytes: Buffer.from('Question,Right,Wrong,Picture\nQ,yes,no,dog.gif') };
  await (await teacher.open('/teacher/banks/import')).press('#preview', { file: [sheet, ...pictures] });
  await teacher.press('#save');
  expect((await teacher.request(teacher.find('.shown img').getAttribute('src'))).status).toBe(200);
});

test('columns are chosen with no second upload, even after a restart, and only what was previewed is saved', async () => {
  const { server, teacher } = await openDesk();
  await preview(teacher, 'Capital of Peru?\tLima\tQuito\tCusco\nCapital of Chile?\tSantiago\tArica\tTalca');
  expect([teacher.has('#columns[open] #must-choose'), teacher.has('#save')]).toEqual([true, false]);
  await server.restart();
  await teacher.press('#read-again', { 'first-is-right': 'yes' });
  expect(teacher.texts('.right')).toEqual(['Right: Lima', 'Right: Santiago']);
  await teacher.press('#save', { role: ['question', 'wrong', 'right', 'ignore'], name: 'Kept' });
  expect(teacher.texts('.right')).toEqual(['Right: Quito', 'Right: Arica']);
  expect(teacher.text('#notes')).toContain('was left out');
  await teacher.press('#save');
  expect(teacher.text('h1')).toBe('Kept');
  expect((await questionsIn(server, teacher.id))[0].options).toEqual(['Quito', 'Lima']);
});

test('a save sent three times imports once, into a new bank or an old one', async () => {
  const { server, teacher } = await openDesk();
  const saveThrice = async () => {
    const save = teacher.prepare('#save');
    await Promise.all([teacher.request(save.path, save), teacher.request(save.path, save)]);
    await teacher.send(save);
  };
  await preview(teacher, quizCsv(2));
  await saveThrice();
  await preview(teacher, quizCsv(3, 10), teacher.find('#import').getAttribute('href'));
  await saveThrice();
  expect((await server.services.banks.teachers.list()).map(({ counts }) => counts.questions)).toEqual([5]);
  expect(teacher.all('.shown')).toHaveLength(5);
});

test('words that hangman cannot play are named before and after saving', async () => {
  const { teacher } = await openDesk();
  await preview(teacher, 'Word,Clue\n42,\nñandú,\n水,');
  const warnings = [expect.stringContaining('no letters'), expect.stringContaining('no key for “水”')];
  expect((await teacher.press('#unplayable')).texts('.shown')).toEqual(warnings);
  await teacher.press('#save');
  expect((await teacher.press('#unplayable')).texts('.shown')).toEqual(warnings);
});

test('what cannot be imported is refused in plain words, and what was pasted comes back', async () => {
  const { teacher } = await openDesk();
  expect((await preview(teacher, ' ')).alert).toBe('Choose a file, or paste your questions.');
  expect((await preview(teacher, '<html>Hello')).alert).toContain('is a web page');
  expect([teacher.status, teacher.text('textarea')]).toEqual([422, '<html>Hello']);
  expect((await teacher.press('#preview', { file: fileOf('bank.csv') })).alert).toContain('one at a time');
  expect((await preview(teacher, fileOf('many.csv', quizCsv(10_001)))).alert).toContain('more than 10,000 questions');
  for (const extra of [1, 1_000_000]) {
    const big = fileOf('big.csv', Buffer.alloc(MOST_BYTES + extra, 'a'));
    expect((await preview(teacher, big)).alert).toContain('larger than 20 MB');
  }
});

test('10,000 questions are paged, and a full bank takes no more', async () => {
  const { server, teacher } = await openDesk();
  await preview(teacher, fileOf('big.csv', `${quizCsv(10_000)}\n${'No answer,,a,b\n'.repeat(100)}`));
  const path = teacher.path;
  expect(teacher.text('#questions .pager')).toContain('1 of 400');
  await teacher.pressText('See all 100');
  expect((await teacher.open(`${teacher.path}&page=3`)).texts('#skipped .line').at(-1)).toBe('Line 10101');
  await (await teacher.open(path)).press('#save');
  const bank = teacher.id;
  expect((await teacher.press('#search', { search: 'twice 20000' })).texts('.asks')).toEqual(['What is twice 10000?']);
  await (await preview(teacher, quizCsv(1, 10_001))).press('#save', { bank });
  expect(teacher.alert).toContain('room for 0 more');
  expect(await questionsIn(server, bank)).toHaveLength(10_000);
});

test('long questions get shorter pages, which keep to the budget', async () => {
  const { teacher } = await openDesk();
  const noise = (seed) => createHash('shake256', { outputLength: 900 }).update(seed).digest('hex');
  await importBank(teacher, Array.from({ length: 12 }, (_, at) => `${noise(`q${at}`)} {T}`).join('\n\n'));
  expect(teacher.text('.pager')).toContain('1 of 3');
});

test.each(['#export-csv', '#export-gift'])('%s imports again unchanged, under a safe name', async (link) => {
  const { server, teacher } = await openDesk({ language: 'es' });
  const source = fileOf('bank.csv');
  source.bytes = Buffer.concat([
    source.bytes,
    Buffer.from(`=1+1,a{b},<i id=typed>,,B,,,\nSeis lados,,,,hexágono,,,\n`),
  ]);
  const first = await importBank(teacher, source, `../${MARKUP}\r\n6B`);
  const { headers, bytes } = await download(teacher, link);
  expect(headers.get('content-disposition')).toMatch(/^attachment; filename="?i-id-typed-x-6B\.(csv|gift\.txt)"?$/);
  const second = await importBank(teacher, { name: 'again', bytes });
  expect(await questionsIn(server, second)).toHaveLength(6);
  expect(await questionsIn(server, second)).toEqual(await questionsIn(server, first));
});

test('the template imports as it is', async () => {
  const { teacher } = await openDesk();
  const { bytes } = await download(await teacher.open('/teacher/banks'), '#template');
  await preview(teacher, { name: 'template.csv', bytes });
  expect([teacher.text('#save'), teacher.has('#skipped')]).toEqual(['Save 3 questions', false]);
});
