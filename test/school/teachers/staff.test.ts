import { expect, test } from 'vitest';
import { startServer } from '../../support/server.js';
import { newTeacher, PASSWORD } from '../../support/teacher.js';
import { Visitor } from '../../support/visitor.js';

const statusOf = async (server, path) => (await new Visitor(server).open(path)).status;
const invite = async (teacher) => (await (await teacher.open('/teacher/site')).press('#invite')).text('#invite-link');

async function resetLink({ services: { teachers } }, name) {
  return teachers.issueLink({ kind: 'reset', teacherId: (await teachers.named(name)).id });
}

test("using a reset link ends that teacher's other ones, and nobody else's", async () => {
  const server = await startServer();
  await newTeacher(server, 'Marta');
  await newTeacher(server, 'Luis');
  const earlier = await new Visitor(server).open(await resetLink(server, 'Marta'));
  const colleagues = await resetLink(server, 'Luis');
  const later = await new Visitor(server).open(await resetLink(server, 'Marta'));
  await later.press('main button', { password: `new ${PASSWORD}` });
  expect((await earlier.press('main button', { password: 'taken over' })).status).toBe(404);
  expect([(await later.reload()).has('#open-room'), await statusOf(server, colleagues)]).toEqual([true, 200]);
});

test('an invitation is cancelled by its maker or by the first teacher, and by nobody else', async () => {
  const server = await startServer();
  const [marta, luis] = [await newTeacher(server, 'Marta'), await newTeacher(server, 'Luis')];
  const links = [await invite(marta), await invite(luis), await invite(luis)];
  const invitation = marta.find('[name=invitation]').getAttribute('value');
  expect(luis.all('[name=invitation]')).toHaveLength(2);
  expect((await luis.request('/teacher/invite/cancel', luis.prepare('#invite', { invitation }))).status).toBe(403);
  await luis.press('[name=invitation]');
  expect((await luis.resend()).text('#staff [role=status]')).toContain('no longer works');
  await (await marta.open('/teacher/site')).press(marta.all('[name=invitation]')[1]);
  expect(await Promise.all(links.map((link) => statusOf(server, link)))).toEqual([200, 404, 404]);
});

test('"Invite" sent twice makes one invitation, and pressed again makes another', async () => {
  const server = await startServer();
  const teacher = await (await newTeacher(server)).open('/teacher/site');
  const form = teacher.prepare('#invite');
  await Promise.all([teacher.send(form), teacher.send(form)]);
  const link = teacher.text('#invite-link');
  expect([teacher.all('[name=invitation]').length, await statusOf(server, link)]).toEqual([1, 200]);
  await teacher.press('[name=invitation]');
  const fresh = (await teacher.send(form)).text('#invite-link');
  expect([await statusOf(server, link), await statusOf(server, fresh)]).toEqual([404, 200]);
  expect((await teacher.press('#invite')).all('[name=invitation]')).toHaveLength(2);
  const tokenless = { ...form, fields: form.fields.filter(([name]) => name !== 'token') };
  expect((await (await teacher.send(tokenless)).resend()).all('[name=invitation]')).toHaveLength(4);
});

test('a removed teacher has no way back in, and their rooms and banks pass to the chosen colleague', async () => {
  const server = await startServer();
  const marta = await newTeacher(server, 'Marta');
  const [luis, eva] = [await newTeacher(server, 'Luis'), await newTeacher(server, 'Eva')];
  const room = (await luis.press('#open-room', { name: '3B' })).path;
  await (await luis.open('/teacher/banks/import')).press('#preview', { text: 'Two and two?{=4 ~3 ~5 ~6}' });
  const bank = (await luis.press('#save', { name: 'Sums' })).path;
  const links = [await invite(luis), await resetLink(server, 'Luis')];

  await (await marta.open('/teacher/site')).press('[aria-label="Remove Luis"]');
  expect(marta.texts('.names li')).toEqual(['3B', 'Sums']);
  expect((await eva.open(marta.path)).status).toBe(403);
  expect((await marta.press('#remove-teacher', { heir: 'nobody' })).alert).toContain('no longer here');
  await marta.press('#remove-teacher', { heir: (await server.services.teachers.named('Eva')).id });
  expect((await marta.resend()).texts('.staff li b')).toEqual(['Marta', 'Eva']);

  await server.restart();
  expect([(await eva.open(room)).text('h1'), (await eva.open(bank)).text('h1')]).toEqual(['3B', 'Sums']);
  expect((await luis.open(room)).has('[name=password]')).toBe(true);
  expect(await Promise.all(links.map((link) => statusOf(server, link)))).toEqual([404, 404]);
  const { id } = await server.services.teachers.named('Marta');
  expect((await marta.request(`/teacher/staff/${id}/remove`, marta.prepare('#invite'))).status).toBe(403);
});

test('a Site tab left open saves only what was changed in it, even after a refusal', async () => {
  const server = await startServer();
  const teacher = await (await newTeacher(server)).open('/teacher/site');
  await server.set({ roulette: 'off', 'keep-days': 30 });
  await teacher.press('#save', { hangman: 'off', 'roulette-seats': '0' });
  await teacher.press('#save', { 'roulette-seats': '12' });
  const saved = Object.fromEntries(teacher.prepare('#save').fields);
  expect(saved).toMatchObject({ roulette: 'off', 'keep-days': '30', hangman: 'off', 'roulette-seats': '12' });
  await teacher.request('/teacher/site', { fields: { csrf: saved.csrf, roulette: 'on' } });
  expect(await statusOf(server, '/roulette')).toBe(200);
});
