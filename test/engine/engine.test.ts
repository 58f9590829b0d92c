import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { openServices } from '../../src/app/services.js';
import { player } from '../support/random.js';
import { scratchFolder } from '../support/server.js';

/** Ends when it is pressed, or rings by itself after ten seconds. */
const eggTimer = {
  id: 'egg-timer',
  schema: z.object({ dueAt: z.number(), over: z.boolean() }),
  start: (_setup, { now }) => ({ dueAt: now + 10_000, over: false }),
  play: (state) => ({ ...state, over: true }),
  isOver: (state) => state.over,
  members: () => [],
  clock: { dueAt: (state) => (state.over ? null : state.dueAt), expire: (state) => ({ ...state, over: true }) },
};

async function open({ folder = scratchFolder(), ledger = undefined } = {}) {
  const services = await openServices({ folder, log: () => undefined });
  onTestFinished(() => services.close());
  const matches = services.engine.open(eggTimer, ledger);
  await services.ledgerQueue.catchUp();
  await matches.start('egg', 'en', null);
  return { folder, services, matches, timeLeft: async () => matches.referee.timeLeft(await matches.read('egg')) };
}

function fakeTime() {
  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
}

test('a deadline is applied on the next read', async () => {
  fakeTime();
  const { matches, timeLeft } = await open();
  vi.advanceTimersByTime(9999);
  expect(await timeLeft()).toBe(1);
  vi.advanceTimersByTime(1);
  expect((await matches.read('egg')).state.over).toBe(true);
});

test('a pause stops the clock and refuses moves', async () => {
  fakeTime();
  const { matches, timeLeft } = await open();
  vi.advanceTimersByTime(3000);
  await matches.setPaused('egg', true);
  vi.advanceTimersByTime(60_000);
  expect((await matches.play('egg', player('a'), null)).refusal.reason.key).toBe('paused');
  await matches.setPaused('egg', false);
  vi.advanceTimersByTime(1000);
  expect(await timeLeft()).toBe(6000);
});

test('time while the server was down counts against nobody', async () => {
  fakeTime();
  const { folder, services, timeLeft } = await open();
  vi.advanceTimersByTime(4000);
  expect(await timeLeft()).toBe(6000);
  await services.close();
  vi.advanceTimersByTime(3_600_000);
  expect(await (await open({ folder })).timeLeft()).toBe(6000);
});

test('statistics that were missed are caught up at the next start, and only then', async () => {
  const recorded = [];
  const mark = (state) => (state.over ? 'over' : null);
  const { folder, services, matches } = await open({
    ledger: { mark, record: () => Promise.reject(new Error('crash')) },
  });
  expect((await matches.play('egg', player('a'), null)).after.state.over).toBe(true);
  await services.close();
  for (const _start of [1, 2]) {
    await (await open({ folder, ledger: { mark, record: async ({ id }) => recorded.push(id) } })).services.close();
  }
  expect(recorded).toEqual(['egg']);
});
