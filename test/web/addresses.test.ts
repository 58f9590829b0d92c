import os from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LISTENING_ON } from '../../src/web/http/addresses.js';
import { replaceBuiltIn } from '../support/built-ins.js';
import { openLesson } from '../support/lesson.js';
import { startServer } from '../support/server.js';

function onNetwork() {
  replaceBuiltIn(os, 'networkInterfaces', () => ({
    lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
    docker0: [{ family: 'IPv4', internal: false, address: '198.51.100.1' }],
    wlan0: [{ family: 'IPv4', internal: false, address: '192.0.2.7' }],
  }));
  // An earlier test's addresses are remembered for a few seconds.
  vi.setSystemTime(Date.now() + 3_600_000);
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
