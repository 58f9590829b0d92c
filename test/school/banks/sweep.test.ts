import { expect, test } from 'vitest';
import { storedIn } from '../../support/stored.js';
import { Visitor } from '../../support/visitor.js';
import { fileOf, importBank, openDesk, preview, quizCsv } from './editor/support.js';

const HOUR = 3_600_000;
const filesIn = (server, ...names) => names.map((name) => Object.keys(storedIn(server.folder, name)).length);

test('only opening a bank publishes it, and a game goes on after the bank is deleted', async () => {
  const { server, teacher } = await openDesk();
  const bank = await importBank(teacher, quizCsv(20));
  await teacher.press('#offer');
  const pupil = await new Visitor(server).open('/millionaire/new');
  await pupil.press('main form button', { name: 'Ana', bank });
  const first = await server.services.banks.open(bank, 'en');
  for (const level of [1, 2, 3]) await teacher.press('#set-level', { scope: 'matching', level });
  expect(filesIn(server, 'editions')).toEqual([1]);
  expect((await server.services.banks.open(bank, 'en')).cards[0].level).toBe(3);
  await teacher.press('#delete');
  await server.restart();
  expect({ ...(await server.services.banks.editions.get(first.id)), language: 'en' }).toEqual(first);
  await pupil.reload();
  if (!pupil.has('#question')) await pupil.press('#continue');
  const [number] = /\d+/.exec(pupil.text('#question'));
  await pupil.press(pupil.all('[name=answer]').find((option) => option.text.trim().endsWith(String(number * 2))));
  expect((await pupil.press('#continue')).text('#question')).toContain('twice');
});

test('a sweep takes abandoned imports, and the editions and pictures that nothing mentions, after a day', async () => {
  const { server, teacher } = await openDesk();
  const bank = await importBank(teacher, fileOf('moodle.xml'));
  const bankPage = teacher.path;
  await teacher.press('#offer');
  await preview(teacher, quizCsv(1));
  const edition = await server.services.banks.open(bank, 'en');
  const sweep = async (hours, ...mentioned) => {
    await server.services.banks.sweep(Date.now() + hours * HOUR, (id) => mentioned.includes(id));
    return filesIn(server, 'import-files', 'editions', 'pictures');
  };
  await server.restart();
  expect(await sweep(23)).toEqual([1, 1, 1]);
  expect(await sweep(26)).toEqual([0, 0, 1]);
  expect((await teacher.reload()).alert).toContain('Import the file again');
  expect(await server.services.banks.open(bank, 'en')).toEqual(edition);
  await (await teacher.open(bankPage)).press('#delete');
  expect(await sweep(26, edition.id)).toEqual([0, 1, 1]);
  expect(await sweep(26, edition.cards[0].picture.file)).toEqual([0, 0, 1]);
  expect(await sweep(26)).toEqual([0, 0, 0]);
  expect(filesIn(server, 'imports', 'bank-questions')).toEqual([0, 0]);
});
