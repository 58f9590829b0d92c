import { expect, test } from 'vitest';
import { bankEditor } from '../../../../src/school/banks/editor/routes.js';
import { openLesson } from '../../../support/lesson.js';
import { newTeacher } from '../../../support/teacher.js';
import { Visitor } from '../../../support/visitor.js';
import { fileOf, importBank, openDesk, preview, questionsIn, quizCsv } from './support.js';

const routesOf = (router) =>
  router.stack.flatMap(({ route, handle }) =>
    route ? Object.keys(route.methods).map((method) => [method, route.path]) : routesOf(handle),
  );

const offeredBy = (visitor) => visitor.texts('[name=bank] option');

test('every route turns a pupil away, and every route of a bank or an import another teacher', async () => {
  const { server, teacher } = await openDesk();
  const bank = await importBank(teacher, fileOf('moodle.xml'));
  await teacher.press('#offer');
  const draft = (await preview(teacher, fileOf('moodle.xml'))).id;
  const stored = async () => [await server.services.banks.teachers.list(), await questionsIn(server, bank)];
  const before = await stored();
  const values = { bank, draft, question: 1, file: before[1][0].picture.file };
  const pupil = await new Visitor(server).open('/');
  const other = await (await newTeacher(server, 'Other')).open('/teacher/banks');
  expect(other.has('.shelf')).toBe(false);

  const routes = routesOf(bankEditor(server.services).router).filter(([, pattern]) => pattern !== '/pictures/:file');
  expect(routes).toHaveLength(26);
  for (const [method, pattern] of routes) {
    const path = pattern.replace(/:(\w+)/g, (_, name) => values[name]);
    const ask = (visitor) => {
      const form = { csrf: visitor.find('[name=csrf]').getAttribute('value'), name: 'Mine', scope: 'matching' };
      return visitor.request(path, { fields: method === 'post' ? Object.entries(form) : undefined });
    };
    const { status, headers } = await ask(pupil);
    expect([status, headers.location], path).toEqual(method === 'post' ? [403, undefined] : [303, '/teacher']);
    if (pattern.includes(':')) expect((await ask(other)).status, path).toBe(404);
    if (method === 'get') expect((await ask(teacher)).status, path).toBe(200);
  }
  expect((await other.open(`/teacher/banks/import?bank=${bank}`)).text('h1')).toBe('Import questions');
  expect((await (await preview(other, quizCsv(1))).press('#save', { bank })).status).toBe(422);
  expect(await stored()).toEqual(before);

  const large = { fields: [], files: { file: fileOf('big.csv', quizCsv(5000)) } };
  expect((await pupil.request('/teacher/banks/import', large)).status).toBe(413);
});

test('a pupil can choose a bank only while it is offered, and only in games that it suits', async () => {
  const { server, teacher } = await openDesk();
  const words = await importBank(teacher, 'lava', 'Words');
  const wordsPage = teacher.path;
  const bank = await importBank(teacher, quizCsv(20), 'Doubles');
  const pupil = new Visitor(server);
  const expectPrivate = async () => {
    for (const path of ['/millionaire/new', '/trivia/new', '/hangman']) {
      expect((await pupil.open(`${path}?bank=${bank}`)).text()).not.toMatch(/Doubles|Words/);
    }
    await pupil.press('[value=draw]', { mode: 'bank', bank: words });
    expect(pupil.alert).toContain('no longer on offer');
    await (await pupil.open('/millionaire/new')).press('main form button', { name: 'Ana', bank });
    expect(pupil.alert).toContain('no longer on offer');
  };
  await expectPrivate();
  await teacher.press('#offer');
  expect(teacher.texts('.plays a')).toEqual(['50x15', 'Trivial']);
  for (const link of teacher.all('.plays a')) {
    expect((await pupil.open(link.getAttribute('href'))).text('[name=bank] [selected]')).toBe('Doubles');
  }
  expect(offeredBy(await pupil.open('/hangman'))).toEqual([]);
  await teacher.press('#withdraw');
  await (await teacher.open(wordsPage)).press('#offer');
  expect(offeredBy(await pupil.open('/hangman'))).toEqual(['Words']);
  expect(offeredBy(await pupil.open('/trivia/new'))).not.toContain('Words');
  await teacher.press('#withdraw');
  await expectPrivate();
});

test('a private bank plays in its teacher’s rooms, and in nobody else’s', async () => {
  const { server, teacher } = await openDesk();
  const bank = await importBank(teacher, 'lava;It flows');
  const lesson = await openLesson(server, ['Ana'], { teacher });
  await lesson.start('hangman-class', { bank });
  expect(lesson.pupils[0].text('#hint')).toBe('It flows');
  const other = await newTeacher(server, 'Other');
  const { consolePath } = await openLesson(server, [], { teacher: other });
  expect(offeredBy(await other.open(`${consolePath}/start/hangman-class`))).not.toContain('Ours');
  expect((await other.press('#start', { bank })).alert).toContain('no longer on offer');
});

test('solo hangman plays a bank’s playable words with their clues and keys, and another word keeps the bank', async () => {
  const { server, teacher } = await openDesk();
  await importBank(teacher, 'Six sevens {=42}\n\nTwelve months {=año}');
  await teacher.press('#offer');
  const pupil = await new Visitor(server).open('/hangman');
  for (const button of ['[value=bank]', '#game-over button', '#game-over button']) {
    expect((await pupil.press(button)).text('#hint')).toBe('Twelve months');
    for (const letter of 'AÑO') await pupil.press(`[name=letter][value=${letter}]`);
    expect(pupil.text('#game-over')).toContain('You won');
  }
});
