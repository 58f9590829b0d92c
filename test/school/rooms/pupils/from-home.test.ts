import { expect, test } from 'vitest';
import { nextLesson, openLesson, saveList } from '../../../support/lesson.js';
import { startServer } from '../../../support/server.js';

async function lessonWithHomework() {
  const lesson = await openLesson(await startServer(), ['Ana', 'Ben']);
  await (await lesson.teacher.open(lesson.consolePath)).press('#homework-hangman-class');
  const overview = (await lesson.teacher.press('#start', { words: 'sun\nsea' })).path;
  const [ana] = lesson.pupils;
  await (await (await ana.reload()).press('a.homework')).press('#key-S');
  return Object.assign(lesson, { ana, overview });
}

const presentIn = async ({ teacher, consolePath }) => (await teacher.open(consolePath)).text('#pupils h2');

test("a name that the school's computer still holds opens its homework elsewhere, but not the lesson", async () => {
  const lesson = await lessonWithHomework();
  const home = await lesson.join('Ana');
  expect((await home.press('a.homework')).text('#clue')).toBe('S__');
  await lesson.start('hangman-class', { words: 'moon' });
  expect((await lesson.ana.open(`/room/${lesson.roomId}`)).text('#clue')).toBe('____');
  expect((await home.open(lesson.ana.path)).has('#clue')).toBe(false);
});

test('a closed room keeps its code for homework, which makes nobody present, and loses it afterwards', async () => {
  const lesson = await lessonWithHomework();
  const { teacher, code } = lesson;
  await (await teacher.open(lesson.consolePath)).press('#close-room');
  expect([teacher.text('#homework-code'), (await lesson.ana.reload()).text('#why-out')]).toEqual([
    code,
    expect.stringContaining('same code'),
  ]);
  expect([await presentIn(lesson), teacher.has('.absent')]).toEqual(['2 pupils', false]);
  await teacher.server.restart();
  const home = await lesson.join('ana');
  expect((await home.press('a.homework')).text('#clue')).toBe('S__');
  await teacher.press('#reopen');
  expect([teacher.text('#room-code'), await presentIn(lesson)]).toEqual([code, 'Here now: 0 of 2']);
  await (await home.open(`/room/${lesson.roomId}`)).press('#join-lesson');
  expect(await presentIn(lesson)).toBe('Here now: 1 of 2');

  await (await teacher.open(lesson.overview)).press('form[action$="/end"] button');
  await nextLesson(lesson);
  expect((await lesson.join('Ben', code)).alert).toContain('Nothing has that code');
});

test('classmates do homework in turn at one computer, but a made-up name gets no second try', async () => {
  const { ana: computer, code } = await lessonWithHomework();
  await (await computer.open('/join')).press('#not-me');
  expect((await computer.press('main button', { code, name: 'Spy' })).alert).toContain('as Ana');
  await computer.pressText('Ben');
  expect((await computer.press('a.homework')).text('#clue')).toBe('___');
});

test('a new list signs out the computers elsewhere that it would not have let in, and no others', async () => {
  const lesson = await lessonWithHomework();
  const [impostor, dropped] = [await lesson.join('Ana'), await lesson.join('Ben')];
  const cards = await saveList(lesson, 'Ana', { pins: 'on' });
  expect([(await impostor.reload()).path, (await dropped.reload()).path]).toEqual(['/join', '/join']);
  expect((await lesson.ana.reload()).text('#clue')).toBe('S__');

  await (await lesson.teacher.open(lesson.consolePath)).press('#close-room');
  const home = await (await lesson.join('Ana')).press('main form button', { pin: cards.Ana.pin });
  await saveList(lesson, 'Ana\nCai', { pins: 'on' });
  expect((await home.reload()).has('a.homework')).toBe(true);
});

test('a pupil who is dropped from the list owes no homework, and gets no nought for it', async () => {
  const lesson = await lessonWithHomework();
  const { teacher, consolePath } = lesson;
  await saveList(lesson, 'Cai');
  await teacher.open(lesson.overview);
  expect([teacher.texts('#not-begun li b'), teacher.texts('#under-way li b')]).toEqual([['Cai'], ['Ana']]);
  await teacher.press('#end-homework');
  await (await teacher.open(`${consolePath}/marks`)).press('#save', { undone: 'zero' });
  expect(teacher.texts('.grid tbody th')).toEqual(['Ana', 'Cai']);
});
