import { expect, test, vi } from 'vitest';
import { Codes } from '../../../src/school/players/codes.js';

test('during a flood, right and wrong codes take the same turns, and the right one is never turned away', async () => {
  vi.spyOn(Date, 'now').mockReturnValue(0);
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const waits = [];
  const store = {
    collection: () => ({ get: async (code) => (code === 'ddddddd' ? { target: '/room/a' } : undefined) }),
  };
  const codes = new Codes(store, async (milliseconds) => void waits.push(milliseconds));
  let sessions = 0;
  const send = (code) => codes.resolve('join', code, String(sessions++), async () => true);
  const flood = (count) => Promise.all(Array.from({ length: count }, () => send('CCC CCCC')));

  await flood(1000);
  expect(waits).toEqual([]);
  await flood(2);
  expect([await send('DDD DDDD'), waits]).toEqual(['/room/a', [20, 40, 60]]);
  await flood(5000);
  expect([await send('DDD DDDD'), waits.at(-1)]).toEqual(['/room/a', 10_000]);
});
