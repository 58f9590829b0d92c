import os from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { replaceBuiltIn } from '../support/built-ins.js';
import { openLesson } from '../support/lesson.js';
import { startServer } from '../support/server.js';

test("a projector opened on localhost shows the network's address, and not a virtual one", async () => {
  replaceBuiltIn(os, 'networkInterfaces', () => ({
    lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
    docker0: [{ family: 'IPv4', internal: false, address: '198.51.100.1' }],
    wlan0: [{ family: 'IPv4', internal: false, address: '192.0.2.7' }],
  }));
  // An earlier test's addresses are remembered for a few seconds.
  vi.setSystemTime(Date.now() + 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
  const server = await startServer();
  expect((await openLesson(server)).projector.text('#address')).toBe(`192.0.2.7:${server.port}/join`);
});
