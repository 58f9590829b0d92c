import { expect, test, vi } from 'vitest';
import { nextLesson, openLesson, saveList } from '../../../support/lesson.js';
import { startServer } from '../../../support/server.js';
import { startGame } from '../../../support/solo-games.js';
import { newTeacher } from '../../../support/teacher.js';
import { Visitor } from '../../../support/visitor.js';
import { importBank, quizCsv } from '../../banks/editor/support.js';
import { DAY, signIn } from '../../results/support.js';

async function enter(browser, { code }, name) {
  return (await browser.open('/join')).press('main button', { code, name });
}

/** Posts to one of the ways by which a browser sheds its name. */
async function shed(browser, path) {
  return browser.send({ ...(await browser.open('/join')).prepare('main button'), path });
}

const namesIn = async ({ teacher, roomId }) =>
  (await teacher.server.services.rooms.get(roomId)).seats.map(({ name }) => name);

test('joining and pressing "Not me" 200 times leaves the room as it was', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana']);
  const browser = await new Visitor(server).open('/join');
  const csrf = browser.find('[name=csrf]').getAttribute('value');
  for (let turn = 0; turn < 200; turn++) {
    const joined = await browser.request('/join', { fields: { csrf, code: lesson.code, name: `Joker ${turn}` } });
    await browser.request(`${joined.headers.location}/leave`, { fields: { csrf } });
  }
  expect((await lesson.join('Ben')).has('.waiting')).toBe(true);
  expect(await namesIn(lesson)).toHaveLength(7);
  await nextLesson(lesson);
  expect(await namesIn(lesson)).toEqual(['Ana', 'Ben']);
}, 60_000);

test('during a game, a latecomer can take back a wrong name, but only a few times', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana']);
  await lesson.start('hangman-class', { words: 'sun' });
  const browser = new Visitor(server);
  const statuses = [];
  for (let turn = 0; turn < 6; turn++) {
    statuses.push((await enter(browser, lesson, `Joker ${turn}`)).status);
    await shed(browser, `/room/${lesson.roomId}/leave`);
  }
  expect(statuses).toEqual([200, 200, 200, 200, 422, 422]);
});

test('"Not me" before any game still lets a pupil change computers in a locked room', async () => {
  const lesson = await openLesson(await startServer(), ['Ana']);
  await (await lesson.teacher.reload()).press('#lock');
  await lesson.pupils[0].press('#not-me');
  expect((await lesson.join('Ana')).has('.waiting')).toBe(true);
});

test.each(['/room/ROOM/leave', '/me/forget', '/teacher/sign-out'])(
  "after %s, a browser that has read hangman's word gets no second name in that game",
  async (way) => {
    const lesson = await openLesson(await startServer(), ['Ben']);
    await lesson.start('hangman-class', { words: 'sun\nmoon', misses: 1 });
    const spy = await (await lesson.join('Spy')).press('#key-Z');
    expect(spy.text()).toContain('SUN');
    await shed(spy, way.replace('ROOM', lesson.roomId));
    expect((await enter(spy, lesson, 'Ana')).alert).toContain('as Spy');
    expect((await enter(spy, lesson, 'Spy')).text('#badge')).toBe('Spy');
  },
);

test('a second name gets no fresh 50:50, until the teacher frees the computer or the game ends', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana', 'Ben']);
  await lesson.start('millionaire-class');
  const [ana, ben] = lesson.pupils;
  await ana.press('form[action$="/lifeline"] button');
  for (const pupil of [ana, ben]) await shed(pupil, '/me/forget');
  await server.restart();
  expect((await enter(ana, lesson, 'Ana again')).alert).toContain('as Ana');
  expect((await lesson.teacher.open(lesson.consolePath)).text('#seat-p1')).toContain('left a computer');
  await lesson.edit('Ana', 'untie');
  expect((await enter(ana, lesson, 'Eva')).text('#badge')).toBe('Eva');
  expect((await enter(ben, lesson, 'Leo')).status).toBe(422);
  await (await lesson.teacher.press('#to-game')).press('#end-game');
  expect((await enter(ben, lesson, 'Leo')).status).toBe(200);
});

test('a pupil in a game cannot answer as a classmate, and a latecomer who does cannot go back to their own name', async () => {
  const lesson = await openLesson(await startServer(), ['Ana', 'Ben', 'Eva']);
  await nextLesson(lesson);
  const ana = await lesson.join('Ana');
  await lesson.start('millionaire-class');
  await shed(ana, `/room/${lesson.roomId}/leave`);
  expect((await enter(ana, lesson, 'Ben')).alert).toContain('as Ana');
  await enter(ana, lesson, 'Ana');

  const eva = await (await lesson.join('Ben')).press('[name=answer]');
  await shed(eva, `/room/${lesson.roomId}/leave`);
  await lesson.join('Ben');
  expect((await enter(eva, lesson, 'Eva')).alert).toContain('as Ben');
});

test('with PINs, not even a new browser can answer as a classmate', async () => {
  const lesson = await openLesson(await startServer());
  await saveList(lesson, 'Gil, Ana', { pins: 'on', others: 'on' });
  for (const name of ['Gil, Ana', 'ana gil', 'Аna Gil']) {
    expect((await (await lesson.join(name)).open(`/room/${lesson.roomId}`)).path, name).toBe('/join');
  }
});

test.each(['/me/forget', '/me/return'])('a removed pupil does not come back through %s', async (way) => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Rude']);
  const [rude] = lesson.pupils;
  const code = (await (await startGame(new Visitor(server), 'hangman')).open('/me')).text('#return-code');
  await lesson.edit('Rude', 'remove');
  for (let again = 0; again < 2; again++) {
    await rude.send({ ...(await rude.open('/join')).prepare('main button', { code }), path: way });
    expect((await enter(rude, lesson, 'Polite')).alert).toContain('taken you out');
  }
  await lesson.edit('Rude', 'readmit');
  expect((await enter(rude, lesson, 'Rude')).has('.waiting')).toBe(true);
});

test('an offered bank cannot be played solo while a class plays it, even in a game begun earlier', async () => {
  const server = await startServer();
  const teacher = await newTeacher(server);
  const bank = await importBank(teacher, quizCsv(20));
  await teacher.pressText('Offer to the site');
  const lesson = await openLesson(server, ['Ana'], { teacher });
  const solo = (game) => startGame(new Visitor(server), game, { bank });
  const early = [await solo('millionaire'), await solo('trivia')];
  // Trivial's set-up first shows the categories of a bank that has just been chosen.
  await early[1].pressText('Start the game');
  const pressOn = async (player) => (await player.press('#continue,#roll')).alert;
  await lesson.start('millionaire-class', { bank });
  const alerts = [(await solo('millionaire')).alert, (await solo('trivia')).alert];
  for (const player of early) alerts.push(await pressOn(player));
  expect(alerts).toEqual(Array(4).fill(expect.stringContaining('A class is playing')));
  expect((await startGame(new Visitor(server), 'millionaire')).alert).toBe('');
  await teacher.press('#end-game');
  expect([(await solo('millionaire')).alert, await pressOn(early[1])]).toEqual(['', '']);
});

test('a flood of wrong codes does not keep a class out of its room', async () => {
  const server = await startServer();
  const lesson = await openLesson(server);
  const flood = () =>
    Promise.all(Array.from({ length: 1100 }, (_, id) => server.services.codes.resolve('join', 'CCCCCCC', String(id))));
  for (const name of ['Ana', 'Ben']) {
    const browser = await new Visitor(server).open('/join');
    expect((await flood()).at(-1).reason.key).toBe('tooManyCodes');
    expect((await browser.press('main button', { code: lesson.code, name })).has('.waiting')).toBe(true);
  }
});

test('nor out of a room that was left open last week, once its teacher has it on screen', async () => {
  const server = await startServer();
  const lesson = await openLesson(server);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 7 * DAY);
  for (let id = 0; id < 1000; id++) await server.services.codes.resolve('join', 'CCCCCCC', String(id));
  expect((await lesson.join('Ana')).alert).toContain('Too many wrong codes');
  await (await signIn(lesson.teacher)).open(`/room/${lesson.roomId}/projector`);
  expect((await lesson.join('Ana')).has('.waiting')).toBe(true);
});
