import { expect, test } from 'vitest';
import { nextLesson, openLesson } from '../../../support/lesson.js';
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
  await teacher.server.restart();
  const home = await lesson.join('ana');
  expect((await home.press('a.homework')).text('#clue')).toBe('S__');
  await teacher.press('#reopen');
  expect([teacher.text('#room-code'), await presentIn(lesson)]).toEqual([code, 'No pupils yet']);
  await (await home.open(`/room/${lesson.roomId}`)).press('#join-lesson');
  expect(await presentIn(lesson)).toBe('1 pupil');

  await (await teacher.open(lesson.overview)).press('form[action$="/end"] button,[formaction$="/end"]');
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
