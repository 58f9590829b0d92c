import timers from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GuessBrake } from '../../../src/school/teachers/guess-brake.js';
import { replaceBuiltIn } from '../../support/built-ins.js';

test('a flood of new sessions gets one guess a second, and cannot keep out a known browser', async () => {
  replaceBuiltIn(timers, 'setTimeout', (delay) => new Promise((resolve) => setTimeout(resolve, delay)));
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const brake = new GuessBrake();
  const wrong = vi.fn(async () => false);
  for (let session = 0; session < 100; session++) brake.attempt(String(session), null, wrong);
  expect(await brake.attempt('teacher', 'her laptop', async () => true)).toBe(true);
  await vi.advanceTimersByTimeAsync(4500);
  expect(wrong).toHaveBeenCalledTimes(10 + 5);
});
