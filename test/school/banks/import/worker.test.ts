import { expect, test } from 'vitest';
import { readInWorker } from '../../../../src/school/banks/import/read-in-worker.js';
import { fixture, read } from './support.js';

test('a worker reads as the main thread does, and ends in a refusal when out of time or memory', async () => {
  const bytes = Buffer.from(fixture('moodle.xml'));
  const [slow, heavy, fine] = await Promise.all([
    readInWorker(bytes, {}, { milliseconds: 1 }),
    readInWorker(Buffer.from(`Question,Right\nQ${',ab'.repeat(2_900_000)}`), {}, { megabytes: 40 }),
    readInWorker(bytes),
  ]);
  expect(slow.refusal.en).toMatch(/too long/);
  expect(heavy.refusal.en).toMatch(/too much memory/);
  expect(fine).toEqual(await read(bytes));
});
