import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Gathering } from '../../src/store/gathering.js';
import { SharedJob } from '../../src/store/shared-job.js';

beforeEach(() => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
});

/** Syncs that take no time. `shares` lists how many changes each one held. */
function quickDisk() {
  const [gathering, waiting, shares] = [new Gathering(), [], []];
  const syncs = new SharedJob(
    async () => void shares.push(waiting.splice(0).length),
    () => gathering.wait(),
  );
  const change = async (count, thenMs) => {
    for (let made = 0; made < count; made++) {
      waiting.push(made);
      gathering.add();
      syncs.next();
    }
    await vi.advanceTimersByTimeAsync(thenMs);
  };
  return { change, shares };
}

test('someone who writes alone never waits', async () => {
  const { change, shares } = quickDisk();
  for (let move = 0; move < 5; move++) await change(1, 0);
  expect(shares).toEqual([1, 1, 1, 1, 1]);
});

test('on a busy server changes share a sync every 20 ms, until it is quiet again', async () => {
  const { change, shares } = quickDisk();
  await change(3, 0);
  for (let move = 0; move < 20; move++) await change(1, 2);
  expect(shares).toEqual([3, 10, 10]);
  await change(1, 20);
  await change(1, 0);
  expect(shares).toEqual([3, 10, 10, 1, 1]);
});

test('sixteen changes wait for no more', async () => {
  const { change, shares } = quickDisk();
  await change(3, 0);
  await change(15, 1);
  expect(shares).toEqual([3]);
  await change(1, 0);
  await change(16, 0);
  expect(shares).toEqual([3, 16, 16]);
});
