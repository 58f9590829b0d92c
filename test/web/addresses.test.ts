import os from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LISTENING_ON } from '../../src/web/http/addresses.js';
import { replaceBuiltIn } from '../support/built-ins.js';
import { openLesson } from '../support/lesson.js';
import { startServer } from '../support/server.js';
import { newTeacher } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';

let hours = 0;

function onNetwork() {
  replaceBuiltIn(os, 'networkInterfaces', () => ({
    lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
    docker0: [{ family: 'IPv4', internal: false, address: '198.51.100.1' }],
    wlan0: [{ family: 'IPv4', internal: false, address: '192.0.2.7' }],
  }));
  // An earlier test's addresses are remembered for a few seconds.
  vi.setSystemTime(Date.now() + ++hours * 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
}

test("a projector opened on localhost shows the network's address, and not a virtual one", async () => {
  onNetwork();
  const server = await startServer();
  expect((await openLesson(server)).projector.text('#address')).toBe(`192.0.2.7:${server.port}/join`);
});

test.each([
  ['::', ['192.0.2.7', '198.51.100.1']],
  ['198.51.100.1', ['198.51.100.1']],
  ['2001:db8::7', ['[2001:db8::7]']],
  ['127.0.0.1', []],
])('listening on %s, the help page and the projector offer only %j', async (address, hosts) => {
  onNetwork();
  const server = await startServer();
  server.recreo.app.set(LISTENING_ON, address);
  const { projector } = await openLesson(server);
  expect(projector.text('#address')).toBe(`${hosts[0] ?? '127.0.0.1'}:${server.port}/join`);
  expect(projector.has('#alone')).toBe(hosts.length === 0);
  expect((await projector.open('/help')).texts('li b')).toEqual(hosts.map((host) => `http://${host}:${server.port}`));
  expect(projector.has('#alone')).toBe(hosts.length === 0);
});

test('any teacher at the server chooses another address, which lapses while the computer lacks it', async () => {
  onNetwork();
  const server = await startServer();
  await newTeacher(server, 'First');
  const { teacher, projector } = await openLesson(server);
  const shown = async () => (await projector.reload()).text('#address');
  await (await teacher.open('/help')).press('#use-address', { address: '198.51.100.1' });
  expect(await shown()).toBe(`198.51.100.1:${server.port}/join`);
  expect((await teacher.press('#use-address', { address: 'https://elsewhere.example' })).status).toBe(422);
  const pupil = await new Visitor(server).open('/help');
  const fields = { csrf: pupil.find('[name=csrf]').getAttribute('value'), address: '' };
  expect([pupil.has('#use-address'), (await pupil.request('/help', { fields })).status]).toEqual([false, 403]);

  await server.restart();
  expect(await shown()).toBe(`198.51.100.1:${server.port}/join`);
  os.networkInterfaces.mockReturnValue({ wlan0: [{ family: 'IPv4', internal: false, address: '203.0.113.5' }] });
  vi.setSystemTime(Date.now() + 6000);
  expect(await shown()).toBe(`203.0.113.5:${server.port}/join`);
});

test('a public address is shown on the projector, in help and in invitations, until it is emptied', async () => {
  onNetwork();
  const server = await startServer();
  server.recreo.app.set(LISTENING_ON, '127.0.0.1');
  const { teacher, projector } = await openLesson(server);
  const save = async (address) => (await teacher.open('/teacher/site')).press('#save', { address });
  await save(' HTTPS://Recreo.School.example/ ');
  await projector.reload();
  expect([projector.text('#address'), projector.has('#alone')]).toEqual(['https://recreo.school.example/join', false]);
  expect((await teacher.open('/help')).texts('li b')).toEqual(['https://recreo.school.example']);
  expect(teacher.text()).not.toContain('not https');
  const setter = await (await new Visitor(server).open('/hangman')).press('[value=link]', { word: 'sol' });
  expect(setter.text('#invite-link')).toContain('https://recreo.school.example/join/');
  await save('aula-3.local:8080/join');
  expect((await projector.reload()).text('#address')).toBe('aula-3.local:8080/join');
  await save('');
  expect((await projector.reload()).has('#alone')).toBe(true);
});

test.each([
  'localhost:3000',
  'school.example/recreo',
  'ftp://school.example',
  'ana:secret@school.example',
  'school.example?a=b',
  'two words',
  '3000',
  '203.0.113.9',
])('"%s" is refused as the address, and comes back as typed', async (address) => {
  onNetwork();
  const teacher = await (await newTeacher(await startServer())).open('/teacher/site');
  await teacher.press('#save', { address });
  expect([teacher.status, teacher.find('[name=address]').getAttribute('value')]).toEqual([422, address]);
});
