import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Stream } from '../../src/web/live/stream.js';

/** A page that notes how many changes it had had each time that it was read. */
function watchedPage(restMs) {
  const page = { changes: 0, reads: [] };
  const source = {
    restMs,
    watch(listener) {
      page.change = () => {
        page.changes++;
        listener();
      };
    },
    async current() {
      page.reads.push(page.changes);
      return { revision: page.changes, changesIn: null };
    },
  };
  new Stream({ response: { on: () => undefined } }, source, console.error);
  return page;
}

test('a resting page shows its first change at once, and no other until it has rested', async () => {
  const page = watchedPage(3_600_000);
  for (let move = 0; move < 5; move++) {
    page.change();
    await sleep(5);
  }
  expect(page.reads).toEqual([1]);
});

test('the changes made during a rest are shown together after it', async () => {
  const page = watchedPage(20);
  page.change();
  await expect.poll(() => page.reads, { interval: 1 }).toEqual([1]);
  page.change();
  page.change();
  await expect.poll(() => page.reads).toEqual([1, 3]);
});
