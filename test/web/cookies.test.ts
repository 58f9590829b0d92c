import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openLesson } from '../support/lesson.js';
import { scratchFolder, startServer } from '../support/server.js';
import { startGame } from '../support/solo-games.js';
import { newTeacher, PASSWORD } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';

/** A browser sends a host's cookies to all its ports. */
const sameBrowser = ({ cookies }, server) => Object.assign(new Visitor(server), { cookies });
const isSignedIn = async (visitor) => (await visitor.open('/teacher')).has('#sign-out');
const signIn = async (visitor) =>
  (await visitor.open('/teacher')).press('main button', { name: 'Teacher', password: PASSWORD });
const asReleased = ({ cookies }) =>
  new Map([...cookies].map(([name, value]) => [name.split('.').slice(0, 2).join('.'), value]));

async function copyOf(server) {
  const folder = scratchFolder();
  await server.stop();
  cpSync(server.folder, folder, { recursive: true });
  await server.start();
  return startServer({ folder });
}

test('two Recreos on one computer keep their own sessions', async () => {
  const [first, second] = [await startServer(), await startServer()];
  await newTeacher(second);
  const teacher = await newTeacher(first);
  const there = await signIn(sameBrowser(teacher, second));
  expect([await isSignedIn(teacher), await isSignedIn(there)]).toEqual([true, true]);
  expect([...teacher.cookies.keys()].filter((name) => name.startsWith('recreo.known'))).toHaveLength(2);
  await there.press('#sign-out');
  expect([await isSignedIn(teacher), await isSignedIn(there)]).toEqual([true, false]);
});

test('a moved or copied folder knows its visitors, and then parts from the original', async () => {
  const server = await startServer();
  const teacher = await newTeacher(server);
  const there = sameBrowser(teacher, await copyOf(server));
  expect(await isSignedIn(there)).toBe(true);
  await signIn(await there.press('#sign-out'));
  expect([await isSignedIn(teacher), await isSignedIn(there)]).toEqual([true, true]);
});

test('a released cookie keeps its game and its open forms, even once an older Recreo has overwritten it', async () => {
  const pupil = await startGame(new Visitor(await startServer()), 'hangman');
  pupil.cookies = asReleased(pupil);
  expect((await pupil.press('#key-A')).text('#tried')).toContain('A');
  const stranger = await new Visitor(await startServer()).open('/');
  pupil.cookies.set('recreo.session', asReleased(stranger).get('recreo.session'));
  expect((await pupil.reload()).text('#tried')).toContain('A');
});

test('signing out ends a released cookie too', async () => {
  const teacher = await newTeacher(await startServer());
  const released = asReleased(teacher);
  teacher.cookies = new Map(released);
  await teacher.press('#sign-out');
  expect([await isSignedIn(teacher), await isSignedIn(sameBrowser({ cookies: released }, teacher.server))]).toEqual([
    false,
    false,
  ]);
});

test.each(['', '%', 's%3Aa.b', `s%3Aa.${'A'.repeat(43)}`])('the cookie "%s" begins a new session', async (value) => {
  const visitor = sameBrowser({ cookies: new Map([['recreo.session', value]]) }, await startServer());
  const { status, headers } = await visitor.request('/');
  expect([status, headers['set-cookie']]).toEqual([
    200,
    [expect.stringMatching(/^recreo\.session\.\w+=s%3A[\w-]{32}\./)],
  ]);
});

test('a browser that has sent forms gets a new cookie when a form renews its session', async () => {
  const lesson = await openLesson(await startServer(), ['Ana']);
  const { teacher } = lesson;
  const cookie = teacher.cookie;
  await (await teacher.open('/teacher')).press('#sign-out');
  expect(teacher.cookie).not.toBe(cookie);
  expect((await teacher.open(lesson.consolePath)).path).toBe('/teacher');
});
