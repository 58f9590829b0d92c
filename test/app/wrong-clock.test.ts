import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { sweep } from '../../src/app/sweep.js';
import { faultyDisk } from '../support/faulty-disk.js';
import { openLesson, resultsOf } from '../support/lesson.js';
import { runCommand } from '../support/process.js';
import { startServer } from '../support/server.js';
import { foldersHolding, storedIn } from '../support/stored.js';
import { PASSWORD } from '../support/teacher.js';

const DAY = 86_400_000;
const FIRST_DAY = Date.UTC(2030, 8, 2, 9);
const dayAt = (time) => (time - FIRST_DAY) / DAY;
const FLAT_BATTERY = dayAt(Date.UTC(2001, 0, 1, 9));
const days = (from, count, step = 1) => Array.from({ length: count }, (_, index) => from + index * step);

afterEach(() => void vi.useRealTimers());

/** A site whose clock is set in days from its first. `run` uses it on each of those days, and returns the log. */
async function openSite({ keepDays = 365, disk = undefined } = {}) {
  const setDay = (day) => vi.setSystemTime(FIRST_DAY + day * DAY);
  setDay(0);
  const server = await startServer({ disk });
  await server.set({ 'keep-days': keepDays });
  return {
    server,
    setDay,
    rooms: () => Object.keys(storedIn(server.folder, 'rooms')).length,
    async run(...used) {
      for (const day of used) {
        setDay(day);
        await sweep(server.services, Date.now());
      }
      return server.logged.splice(0).join('\n');
    },
    async teach(day) {
      setDay(day);
      const lesson = await openLesson(server, ['Zoraida']);
      await lesson.start('millionaire-class');
      await lesson.pupils[0].press('[name=answer]');
      await lesson.teacher.press('#reveal');
      return lesson;
    },
  };
}

test('one start with the clock 400 days fast removes nothing, and the room goes on its proper day', async () => {
  const site = await openSite();
  await site.run(...days(-5, 6));
  await site.teach(0);
  expect(await site.run(400)).toContain('The date has jumped');
  await site.run(...days(1, 6), ...days(360, 5));
  expect([site.rooms(), Object.keys(storedIn(site.server.folder, 'millionaire-class')).length]).toEqual([1, 1]);
  expect(await site.run(366)).toMatch(/Swept for their age: millionaire-class \(1\), rooms \(1\).*recreo recover/);
  expect(site.rooms()).toBe(0);
});

test('a folder with no record of its runs, as the release left it, is not swept until its fifth day', async () => {
  const site = await openSite();
  await site.teach(0);
  await site.run(...days(400, 4));
  expect(site.rooms()).toBe(1);
  await site.run(404);
  expect(site.rooms()).toBe(0);
});

test.each([
  ['after the summer', days(75, 5)],
  ['once a week after a year', days(400, 5, 7)],
  ['once a month', days(40, 5, 30)],
])('on a laptop that is used %s, old data still goes', async (_, used) => {
  const site = await openSite({ keepDays: 30 });
  await site.run(...days(-5, 6));
  await site.teach(0);
  await site.run(...used.slice(0, -1));
  expect(site.rooms()).toBe(1);
  await site.run(used.at(-1));
  expect(site.rooms()).toBe(0);
});

test.each([
  ['in 2001', days(-5, 5), [FLAT_BATTERY]],
  ['in 2001 for weeks', days(-5, 5), days(FLAT_BATTERY, 12)],
  ['three years behind', days(-5, 5), [-1100]],
  ['in 2001 under the release', [], []],
])('a lesson played %s is kept from the day when the clock is put right', async (_, before, behind) => {
  const site = await openSite({ keepDays: 30 });
  await site.run(...before);
  await site.teach(behind[0] ?? FLAT_BATTERY);
  await site.run(...behind, ...days(0, 31));
  expect([site.rooms(), Object.keys(storedIn(site.server.folder, 'millionaire-class')).length]).toEqual([1, 1]);
  await site.run(31);
  expect(site.rooms()).toBe(0);
});

test('a lesson stamped far in the future goes after as many days of use as it is to be kept', async () => {
  const site = await openSite({ keepDays: 10 });
  await site.teach(25_000);
  await site.run(25_000, ...days(0, 10));
  expect(site.rooms()).toBe(1);
  await site.run(10, 11);
  expect(site.rooms()).toBe(0);
});

test('when a wrong clock has lasted long enough to be believed, `recreo recover` brings everything back', async () => {
  const site = await openSite();
  const { server } = site;
  const lesson = await site.teach(0);
  const results = await resultsOf(lesson);
  await lesson.pupils[0].open('/me');
  const kinds = ['rooms', 'millionaire-class', 'editions', 'codes', 'players', 'sessions'];
  const stored = () => kinds.map((kind) => storedIn(server.folder, kind));
  const before = stored();
  await site.run(...days(400, 5), ...days(0, 20));
  expect([site.rooms(), storedIn(server.folder, 'sessions')]).toEqual([0, {}]);
  await server.stop();
  expect((await runCommand(['recover', '--data', server.folder])).stdout).toContain('Brought back');
  expect(stored()).toEqual(before);
  expect((await runCommand(['recover', '--data', server.folder])).stdout).toContain('nothing');
  await server.start();
  await (await lesson.teacher.open('/teacher')).press('main button', { name: 'Teacher', password: PASSWORD });
  expect(await resultsOf(lesson)).toEqual(results);
});

test('swept copies, damaged files and what a restore replaced go for good after 30 days', async () => {
  const site = await openSite({ keepDays: 1 });
  const { folder } = site.server;
  await site.teach(-10);
  const [damaged, replaced] = [`damaged/rooms.${FIRST_DAY}.abc.json`, '.before-restore-20300902090000000'];
  for (const name of ['damaged', replaced]) mkdirSync(join(folder, name));
  for (const name of [damaged, 'damaged/my notes']) writeFileSync(join(folder, name), '');
  await site.run(...days(-4, 35));
  expect(JSON.stringify(storedIn(folder, 'swept'))).toContain('Zoraida');
  expect([damaged, replaced].map((name) => existsSync(join(folder, name)))).toEqual([true, true]);
  expect(await site.run(31)).toMatch(/Deleted for good.*swept.*rooms\.\d+\.abc.*before-restore/);
  expect([storedIn(folder, 'swept'), readdirSync(join(folder, 'damaged'))]).toEqual([{}, ['my notes']]);
  expect(existsSync(join(folder, replaced))).toBe(false);
});

test('a room that its teacher deletes leaves no copy to recover', async () => {
  const site = await openSite();
  const { rooms } = site.server.services;
  await rooms.delete(await rooms.get((await site.teach(0)).roomId));
  await site.server.restart();
  expect(foldersHolding(site.server.folder, /Zoraida/).filter((name) => name !== 'players')).toEqual([]);
});

test('wherever a sweep is cut short, the next one removes the room, and all of it can be recovered', async () => {
  for (let failing = 1, wasCutShort = true; wasCutShort; failing++) {
    const disk = faultyDisk();
    const site = await openSite({ keepDays: 10, disk });
    await site.teach(0);
    await site.run(...days(20, 4));
    // From this append on nothing is written, as after a kill.
    const { create } = disk;
    let appends = 0;
    disk.create = async (path) => {
      const file = await create(path);
      return { ...file, append: (text) => (++appends < failing ? file.append(text) : Promise.reject(new Error())) };
    };
    await site.server.restart();
    wasCutShort = await site.run(24).then(
      () => false,
      () => true,
    );
    disk.create = create;
    await site.server.restart();
    await site.run(24);
    const copies = Object.values(storedIn(site.server.folder, 'swept')).map(({ path }) => path.split('/')[0]);
    expect([site.rooms(), copies.sort()], `write ${failing}`).toEqual([
      0,
      ['codes', 'editions', 'millionaire-class', 'records', 'rooms'],
    ]);
    expect(wasCutShort || failing > 8).toBe(true);
    await site.server.stop();
  }
});
