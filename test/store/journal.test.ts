import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { realDisk } from '../../src/store/disk.js';
import { Journal } from '../../src/store/journal.js';
import { faultyDisk } from '../support/faulty-disk.js';
import { seeded } from '../support/random.js';
import { scratchFolder } from '../support/server.js';

/** Nothing is filed until a test moves the clock on. */
async function open(folder = scratchFolder(), disk = faultyDisk()) {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const logged = [];
  const journal = await Journal.open({ folder, disk, log: (line) => logged.push(line) });
  onTestFinished(() => journal.close());
  const path = (name) => join(folder, 'games', `${name}.json`);
  return {
    folder,
    disk,
    journal,
    logged,
    path,
    write: (name, text) => journal.write(path(name), text),
    read: (...names) => Promise.all(names.map((name) => journal.read(path(name)))),
    filed: (name) => (existsSync(path(name)) ? readFileSync(path(name), 'utf8') : null),
    segments: () => readdirSync(join(folder, 'journal')),
  };
}

/** What a start would find if the process died now, after `harm` has been done to the first segment's text. */
function afterCrash({ folder }, harm = undefined) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  const segment = join(copy, 'journal/1.log');
  if (harm) writeFileSync(segment, harm(readFileSync(segment, 'utf8')));
  return open(copy);
}

test('35 simultaneous changes to different documents share one append', async () => {
  const { write, disk } = await open();
  await Promise.all(Array.from({ length: 35 }, (_, index) => write(`g${index}`, '1')));
  expect(disk.appends).toBe(1);
});

test('a second later each change is in its own file, and the journal is gone', async () => {
  const { write, filed, segments, journal, path } = await open();
  await Promise.all([write('a', '"Ñ"'), write('b', '1')]);
  await journal.remove(path('b'));
  expect([filed('a'), segments()]).toEqual([null, ['1.log']]);
  vi.advanceTimersByTime(1000);
  await vi.waitFor(() => expect(segments()).toEqual([]));
  expect([filed('a'), filed('b')]).toEqual(['"Ñ"', null]);
});

test('through random changes, filings and crashes it reads and lists as a plain folder would', async () => {
  const random = seeded(3);
  const names = ['a', 'b', 'c', 'd'];
  const expected = new Map();
  let site = await open();
  for (let step = 0; step < 150; step++) {
    const [name, action] = [names[random(4)], random(12)];
    if (action < 7) {
      expected.set(name, `"${step}${action === 0 ? ' '.repeat(1_000_000) : ''}"`);
      await site.write(name, expected.get(name));
    } else if (action < 9) {
      expected.delete(name);
      await site.journal.remove(site.path(name));
    } else if (action < 11) {
      await site.journal.flush();
    } else site = await afterCrash(site);
    expect(await site.read(...names)).toEqual(names.map((each) => expected.get(each) ?? null));
    const listed = await site.journal.list(join(site.folder, 'games'));
    expect(listed.sort()).toEqual([...expected.keys()].map((each) => `${each}.json`).sort());
  }
});

test('a change made while an older one is being filed wins, also after a crash', async () => {
  const site = await open();
  await site.write('a', '1');
  await Promise.all([site.journal.flush(), site.write('a', '2')]);
  expect([await site.read('a'), await (await afterCrash(site)).read('a')]).toEqual([['2'], ['2']]);
});

test('a line cut short by a crash is passed over quietly', async () => {
  const site = await open();
  for (const text of ['"one"', '"two"']) await site.write('a', text);
  const { journal, filed, logged } = await afterCrash(site, (text) => text.slice(0, -3));
  await journal.flush();
  expect([filed('a'), logged]).toEqual(['"one"', []]);
});

test('a damaged line costs only its own change, and its segment is set aside and reported', async () => {
  const site = await open();
  await Promise.all([site.write('a', '"one"'), site.write('b', '"two"'), site.write('c', '"three"')]);
  const { journal, filed, logged, folder } = await afterCrash(site, (text) => text.replace('two', 'twa'));
  await journal.flush();
  const [aside] = readdirSync(join(folder, 'damaged'));
  expect(['a', 'b', 'c'].map(filed)).toEqual(['"one"', null, '"three"']);
  expect([readFileSync(join(folder, 'damaged', aside), 'utf8'), logged]).toEqual([
    expect.stringContaining('twa'),
    [expect.stringContaining(aside)],
  ]);
});

test('a segment of zeros is set aside and reported', async () => {
  const site = await open();
  await site.write('a', '1');
  const { journal, logged } = await afterCrash(site, (text) => '\0'.repeat(text.length));
  await journal.flush();
  expect(logged).toEqual([expect.stringContaining('set aside')]);
});

test('changes that were refused do not come back after a crash, though some of their lines had been written', async () => {
  const site = await open();
  await site.write('a', '1');
  site.disk.failingAppend = 2;
  const results = await Promise.allSettled(['a', 'b', 'c'].map((name) => site.write(name, '2')));
  await site.write('c', '3');
  expect(results.map(({ reason }) => reason?.code)).toEqual(['ENOSPC', 'ENOSPC', 'ENOSPC']);
  for (const { read } of [site, await afterCrash(site)]) expect(await read('a', 'b', 'c')).toEqual(['1', null, '3']);
});

test('what cannot be filed stays in the journal, is reported once, and is filed when there is room', async () => {
  const { write, disk, journal, logged, read, filed, segments } = await open();
  await write('a', '1');
  disk.isFull = true;
  for (let second = 0; second < 5; second++) await journal.flush();
  expect([await read('a'), segments(), logged]).toEqual([
    ['1'],
    ['1.log', '6.log'],
    [expect.stringContaining('journal')],
  ]);
  disk.isFull = false;
  await journal.flush();
  expect([filed('a'), segments()]).toEqual(['1', []]);
});

test('a file that cannot be written holds back no other, and its latest change is kept', async () => {
  const write = (path, text) =>
    path.endsWith('a.json') ? Promise.reject(new Error('EBUSY')) : realDisk.write(path, text);
  const site = await open(scratchFolder(), { ...realDisk, write });
  await Promise.all([site.write('a', '1'), site.write('b', '"a name"')]);
  await Promise.all([site.journal.flush(), site.write('a', '2')]);
  await site.journal.flush();
  const journalled = site.segments().map((name) => readFileSync(join(site.folder, 'journal', name), 'utf8'));
  expect([journalled, site.filed('b')]).toEqual([[expect.not.stringContaining('a name')], '"a name"']);
  await expect(site.write('a', ' '.repeat(1_000_001))).rejects.toThrow('Cannot write');
  expect(await (await afterCrash(site)).read('a')).toEqual(['2']);
});

test('closing files the changes under way, and refuses later ones', async () => {
  const { write, journal, filed, segments } = await open();
  await Promise.all([write('a', '1'), journal.close()]);
  await expect(write('a', '2')).rejects.toThrow('closed');
  expect([filed('a'), segments()]).toEqual(['1', []]);
});

test('neither a failed write nor a deletion leaves a draft behind', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'a.json'));
  await expect(realDisk.write(join(folder, 'a.json'), '1')).rejects.toThrow();
  writeFileSync(join(folder, 'b.json.tmp'), '"a name"');
  await realDisk.remove(join(folder, 'b.json'));
  expect(readdirSync(folder)).toEqual(['a.json']);
});
