import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { retireOld } from '../../../src/app/sweep.js';
import { step } from '../../games/millionaire/climb-play.js';
import { openLesson, resultsOf } from '../../support/lesson.js';
import { seeded } from '../../support/random.js';
import { startServer } from '../../support/server.js';
import { listen } from '../../support/stream.js';
import { PASSWORD } from '../../support/teacher.js';
import { wander } from '../../support/wander.js';

const DAY = 86_400_000;
const WORDS = { words: 'sun\nsea\nsky', closes: '2027-03-05' };

/** A local time in March 2027, whose 1st is a Monday. */
const setDay = (day, hour = 10, minute = 0) => vi.setSystemTime(new Date(2027, 2, day, hour, minute));

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  setDay(1);
  onTestFinished(() => void vi.useRealTimers());
});

/** A teacher's sign-in does not last for days. */
async function signIn(teacher) {
  if (!(await teacher.open('/teacher')).has('#sign-out'))
    await teacher.press('main button', { name: 'Teacher', password: PASSWORD });
  return teacher;
}

async function setHomework({ teacher, consolePath }, mode, values) {
  await (await teacher.open(consolePath)).press(`#homework-${mode}`);
  return (await teacher.press('#start', values)).path;
}

async function lessonWithWords(names = ['Ana', 'Ben', 'Cai']) {
  const server = await startServer();
  const lesson = await openLesson(server, names);
  return { ...lesson, server, overview: await setHomework(lesson, 'hangman-class', WORDS) };
}

const openHomework = async (pupil, { roomId }) => (await pupil.open(`/room/${roomId}`)).press('a.homework');

async function guess(pupil, ...words) {
  for (const word of words) {
    for (const letter of word) await pupil.press(`#key-${letter}`);
    await pupil.press('#continue');
  }
}

async function stagesOf({ teacher, overview }) {
  await teacher.open(overview);
  return ['#not-begun', '#under-way', '#finished'].map((stage) => teacher.texts(`${stage} li b`).join());
}

test('the teacher sees who has not begun, is under way or has finished', async () => {
  const lesson = await lessonWithWords();
  const [ana, ben, cai] = lesson.pupils;
  await guess(await openHomework(ana, lesson), 'SUN', 'SEA', 'SKY');
  expect(ana.text('#game-over')).toContain('3 of 3');
  await guess(await openHomework(ben, lesson), 'SUN');
  await openHomework(cai, lesson);
  expect(await stagesOf(lesson)).toEqual(['Cai', 'Ben', 'Ana']);
  expect(lesson.teacher.text('#under-way li')).toBe('Ben 1 of 3');
  expect((await lesson.teacher.open(lesson.consolePath)).texts('.homework .stage')).toEqual([
    'Not begun: 1',
    'Under way: 1',
    'Finished: 1',
  ]);
  expect((await ben.press('#leave-homework')).text('a.homework')).toContain('Go on');
  expect((await ben.press('a.homework')).has('#word-2')).toBe(true);
});

test('several pieces stay open beside a live game, which neither ends nor pauses them', async () => {
  const lesson = await lessonWithWords(['Ana']);
  const [ana] = lesson.pupils;
  await lesson.start('millionaire-class');
  const live = lesson.teacher.path;
  await setHomework(lesson, 'battleship-class', { closes: '2027-03-09' });
  await (await lesson.teacher.open(live)).press('#pause');
  expect((await ana.open(`/room/${lesson.roomId}`)).texts('a.homework')).toHaveLength(2);
  await guess(await ana.press('a.homework'), 'SUN');
  expect(ana.has('#word-2')).toBe(true);
  await lesson.teacher.press('#resume');
  expect((await ana.press('#leave-homework')).has('#question')).toBe(true);
});

test('it is open to the end of its last day, and a page left open then says what happened', async () => {
  const lesson = await lessonWithWords();
  const [ana, ben, cai] = lesson.pupils;
  setDay(5, 23, 59);
  for (const pupil of [ana, ben]) await guess(await openHomework(pupil, lesson), 'SUN');
  const stream = await listen(await openHomework(cai, lesson));
  setDay(6, 0, 1);
  await lesson.server.services.rooms.closeDueHomework();
  await vi.waitFor(() => expect(stream.events.at(-1).event).toBe('go'));
  expect((await cai.open(stream.events.at(-1).path)).text('#handed-in')).toContain('You had not begun');
  for (const pupil of [ana, ben]) {
    expect((await pupil.press('#key-S')).text('#game-over')).toMatch(/Closed on Friday, March 5, 2027 .*handed in/);
    expect((await pupil.press('#to-room')).has('.homework')).toBe(false);
  }
});

test('it closes although the server was off, and what a pupil left undone is unanswered', async () => {
  const lesson = await lessonWithWords();
  const [ana, ben, cai] = lesson.pupils;
  await guess(await openHomework(ana, lesson), 'SUN', 'SEA', 'SKY');
  await guess(await openHomework(ben, lesson), 'SUN');
  await openHomework(cai, lesson);
  await lesson.server.stop();
  setDay(6, 8);
  await lesson.server.start();
  await signIn(lesson.teacher);
  const results = await resultsOf(lesson);
  expect(results).toMatchObject({ Ana: { right: 3, unanswered: 0 }, Ben: { right: 1, unanswered: 2 } });
  expect(results.Cai?.unanswered ?? 0).toBe(0);
  setDay(2);
  expect((await ben.reload()).has('#handed-in')).toBe(true);
});

test('the teacher ends it, and opens it again where each pupil had stopped', async () => {
  const lesson = await lessonWithWords();
  const { teacher, pupils } = lesson;
  await guess(await openHomework(pupils[0], lesson), 'SUN');
  await pupils[0].press('#key-S');
  expect((await teacher.press('#end-homework')).text('#due')).toBe('Closed on Monday, March 1, 2027');
  expect((await pupils[0].reload()).has('#handed-in')).toBe(true);
  expect((await teacher.press('#extend', { closes: '2027-02-27' })).alert).toContain('That day has passed');
  expect((await teacher.press('#extend', { closes: '2027-03-02' })).text('#due')).toBe('Until tomorrow night');
  await guess(await pupils[0].reload(), 'EA', 'SKY');
  await guess(await openHomework(pupils[1], lesson), 'SUN');
  expect(await stagesOf(lesson)).toEqual(['Cai', 'Ben', 'Ana']);
  await teacher.press('#end-homework');
  expect(await resultsOf(lesson)).toMatchObject({ Ana: { right: 3, unanswered: 0 }, Ben: { right: 1, unanswered: 2 } });
});

test('battleship gives each pupil a bot, and goes on after it has been opened again', async () => {
  const lesson = await openLesson(await startServer(), ['Ana', 'Ben']);
  const overview = await setHomework(lesson, 'battleship-class', { size: 5, fleets: 'random', bot: 'easy' });
  const [ana, ben] = lesson.pupils;
  for (const pupil of lesson.pupils)
    expect((await openHomework(pupil, lesson)).text()).not.toMatch(/Ana.*Ben|Ben.*Ana/);
  expect(ana.has('#question')).toBe(true);
  await ana.press('[name=answer]');
  await (await lesson.teacher.press('#end-homework')).press('#extend');
  expect(await stagesOf({ ...lesson, overview })).toEqual(['Ben', 'Ana', '']);
  const random = seeded(2);
  for (await ana.reload(); !ana.has('#game-over'); ) await wander(ana, random);
  expect(await stagesOf({ ...lesson, overview })).toEqual(['Ben', '', 'Ana']);
  expect((await ben.reload()).has('#question')).toBe(true);
});

describe('in a closed room', () => {
  const close = async ({ teacher, consolePath }) => (await teacher.open(consolePath)).press('#close-room');

  test('a pupil goes on from another computer, and is told when it has closed', async () => {
    const lesson = await lessonWithWords(['Ana']);
    await guess(await openHomework(lesson.pupils[0], lesson), 'SUN');
    await close(lesson);
    const atHome = await (await lesson.join('Ana')).press('a.homework');
    await guess(atHome, 'SEA');
    expect(atHome.has('#word-3')).toBe(true);
    setDay(6);
    expect((await lesson.join('Ana')).alert).toContain('The homework for this code has closed');
    expect((await atHome.press('#key-S')).text('#handed-in')).toContain('handed in');
    await (await (await signIn(lesson.teacher)).open(lesson.overview)).press('#extend');
    expect(lesson.teacher.text('#room-code')).toBe(lesson.code);
    expect((await atHome.reload()).has('#word-3')).toBe(true);
  });

  test('homework that is set there gets a code', async () => {
    const lesson = await openLesson(await startServer(), ['Ana']);
    await close(lesson);
    await setHomework(lesson, 'hangman-class', WORDS);
    const pupil = await lesson.join('Ana', lesson.teacher.text('#room-code'));
    expect((await pupil.press('a.homework')).has('#word-1')).toBe(true);
    expect((await lesson.teacher.open(lesson.consolePath)).has('#reopen')).toBe(true);
  });
});

test('a merged pupil goes on from what they did under the other name', async () => {
  const lesson = await lessonWithWords(['Ana', 'Anita']);
  await guess(await openHomework(lesson.pupils[1], lesson), 'SUN');
  await lesson.edit('Anita', 'merge', { into: 'p1' });
  await guess(await openHomework(lesson.pupils[0], lesson), 'SEA', 'SKY');
  expect(await stagesOf(lesson)).toEqual(['', '', 'Ana']);
  await lesson.teacher.press('#end-homework');
  expect(await resultsOf(lesson)).toEqual({ Ana: { right: 3, wrong: 0, unanswered: 0 } });
});

test('a pupil who began under both names goes on from the further one', async () => {
  const lesson = await lessonWithWords(['Ana', 'Anita']);
  await guess(await openHomework(lesson.pupils[0], lesson), 'SUN');
  await guess(await openHomework(lesson.pupils[1], lesson), 'SUN', 'SEA');
  await lesson.edit('Anita', 'merge', { into: 'p1' });
  await guess(await openHomework(lesson.pupils[0], lesson), 'SKY');
  expect(await stagesOf(lesson)).toEqual(['', '', 'Ana']);
  await lesson.teacher.press('#end-homework');
  expect(await resultsOf(lesson)).toEqual({ Ana: { right: 3, wrong: 0, unanswered: 0 } });
});

test('the climb is marked by first answers, out of all its questions', async () => {
  const lesson = await openLesson(await startServer(), ['Ana', 'Ben', 'Cai']);
  const overview = await setHomework(lesson, 'millionaire-climb', { count: 2 });
  const [ana, ben] = lesson.pupils;
  await openHomework(ana, lesson);
  for (const deed of ['wrong', 'right', 'right']) await step(ana, deed);
  await step(await openHomework(ben, lesson), 'right');
  expect(await stagesOf({ ...lesson, overview })).toEqual(['Cai', 'Ben', 'Ana']);
  await lesson.teacher.press('#end-homework');
  expect(await resultsOf(lesson)).toMatchObject({
    Ana: { right: 1, wrong: 1, unanswered: 0 },
    Ben: { right: 1, wrong: 0, unanswered: 1 },
  });
});

test('open homework is not swept, however long it lies unused', async () => {
  const server = await startServer();
  await server.set({ 'keep-days': 1 });
  const lesson = await openLesson(server, ['Ana']);
  await setHomework(lesson, 'hangman-class', WORDS);
  await guess(await openHomework(lesson.pupils[0], lesson), 'SUN');
  setDay(5);
  await retireOld(server.services, {
    now: Date.now(),
    olderThan: (days) => (stamp) => stamp < Date.now() - days * DAY,
  });
  expect((await lesson.pupils[0].reload()).has('#word-2')).toBe(true);
});

test('switching its game off closes it, and it cannot be opened again meanwhile', async () => {
  const lesson = await lessonWithWords(['Ana']);
  await lesson.server.set({ hangman: 'off' });
  expect((await lesson.teacher.reload()).text('#due')).toContain('Closed');
  expect((await lesson.teacher.press('#extend')).status).toBe(422);
});

describe('the set-up', () => {
  test.each([
    ['2027-02-28', 'That day has passed. On the computer that runs Recreo, today is Monday, March 1, 2027.'],
    ['2072-03-05', 'Choose a day within a year'],
    ['2027-02-30', 'such as 2027-03-08'],
    ['Friday', 'such as 2027-03-08'],
    ['', 'such as 2027-03-08'],
  ])('refuses "%s" and loses nothing', async (closes, reason) => {
    const lesson = await openLesson(await startServer(), ['Ana']);
    await lesson.start('millionaire-class');
    await setHomework(lesson, 'hangman-class', { ...WORDS, closes });
    expect(lesson.teacher.alert).toContain(reason);
    expect(lesson.teacher.text('[name=words]')).toBe('sun sea sky');
    expect((await lesson.pupils[0].reload()).has('#question')).toBe(true);
    expect((await lesson.teacher.press('#start', { closes: '5/3/27' })).text('#due')).toContain('Friday, March 5');
  });

  test('refuses a game that is played together', async () => {
    const { teacher, consolePath } = await openLesson(await startServer(), ['Ana']);
    await (await teacher.open(`${consolePath}/start/trivia-class`)).press('#start', { closes: '2027-03-05' });
    expect(teacher.alert).toContain('cannot be homework');
    expect((await teacher.open(consolePath)).has('#to-game')).toBe(false);
  });

  test('sent twice, sets it once and puts nothing on screen', async () => {
    const { teacher, consolePath, overview } = await lessonWithWords(['Ana']);
    expect((await teacher.resend()).path).toBe(overview);
    expect((await teacher.open(consolePath)).all('.homework')).toHaveLength(1);
    expect(teacher.has('#to-game')).toBe(false);
  });
});
