import { expect, test } from 'vitest';
import { startServer } from '../../support/server.js';
import { newTeacher, PASSWORD, teacherLink } from '../../support/teacher.js';
import { Visitor } from '../../support/visitor.js';

async function signIn(server, name, password, visitor = new Visitor(server)) {
  return (await visitor.open('/teacher')).press('main button', { name, password });
}

test('a link makes one teacher even under simultaneous posts, and a made-up one makes none', async () => {
  const server = await startServer();
  const [link, olderLink] = [await teacherLink(server), await teacherLink(server)];
  const rivals = await Promise.all([link, link, link, olderLink].map((path) => new Visitor(server).open(path)));
  await Promise.all(
    rivals.map((rival, index) => rival.press('main button', { name: `T${index}`, password: PASSWORD })),
  );
  expect(rivals.filter((rival) => rival.has('#open-room'))).toHaveLength(1);
  expect(await server.services.teachers.all()).toHaveLength(1);
  expect((await new Visitor(server).open('/teacher/link/0123')).status).toBe(404);
});

test('an invitation survives a refused form, works once, and gives no say over the options', async () => {
  const server = await startServer();
  const first = await (await (await newTeacher(server, 'Marta')).open('/teacher/site')).press('#invite');
  const second = await new Visitor(server).open(first.text('#invite-link'));
  expect((await second.press('main button', { name: 'marta', password: PASSWORD })).alert).toContain('already called');
  expect((await second.press('main button', { name: 'Luis', password: 'short' })).alert).toContain('at least 8');
  expect(second.find('[name=password]').getAttribute('value')).toBe('');
  await (await second.press('main button', { password: PASSWORD })).open('/teacher/site');
  const { fields } = second.prepare('#invite', { roulette: 'off' });
  expect([second.has('#save'), (await second.request('/teacher/site', { fields })).status]).toEqual([false, 403]);
  expect((await new Visitor(server).open(first.text('#invite-link'))).status).toBe(404);
});

test('signing in gives a new session id, and signing out ends it', async () => {
  const server = await startServer();
  await newTeacher(server, 'Marta');
  const teacher = await new Visitor(server).open('/teacher');
  const planted = Object.assign(new Visitor(server), { cookies: new Map(teacher.cookies) });
  await signIn(server, ' MARTA', PASSWORD, teacher);
  expect([teacher.has('#open-room'), (await planted.open('/teacher')).has('#open-room')]).toEqual([true, false]);
  const copied = Object.assign(new Visitor(server), { cookies: new Map(teacher.cookies) });
  await teacher.press('#sign-out');
  expect((await copied.open('/teacher')).has('#open-room')).toBe(false);
});

test('a pupil who guesses is stopped, and the teacher still gets in from a new browser', async () => {
  const server = await startServer();
  await newTeacher(server, 'Marta');
  for (const _session of [1, 2]) {
    const pupil = new Visitor(server);
    const statuses = [];
    for (let guess = 0; guess < 6; guess++)
      statuses.push((await signIn(server, 'Marta', `guess ${guess}`, pupil)).status);
    expect(statuses).toEqual([422, 422, 422, 422, 422, 429]);
  }
  expect((await signIn(server, 'Marta', PASSWORD)).has('#open-room')).toBe(true);
});

test('the first teacher sets the options, all or none', async () => {
  const server = await startServer();
  const teacher = await (await newTeacher(server)).open('/teacher/site');
  const pupil = new Visitor(server);
  await teacher.press('#save', { roulette: 'off', 'roulette-seats': '0' });
  expect([teacher.text('#field-roulette-seats-error'), (await pupil.open('/roulette')).status]).toEqual([
    expect.stringContaining('1 to 40'),
    200,
  ]);
  await teacher.press('#save', { 'roulette-seats': '12' });
  await server.restart();
  expect([(await pupil.open('/')).has('[href=/roulette]'), (await pupil.open('/roulette')).status]).toEqual([
    false,
    404,
  ]);
  await teacher.press('#save', { 'free-play': 'off' });
  expect((await pupil.open('/hangman')).alert).toContain('played in a room');
  expect((await pupil.open('/')).all('.games li')).toHaveLength(1);
});
