import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';
import { keepUp } from '../../src/app/upkeep.js';
import { restoreBackup } from '../../src/store/backup.js';
import { BACKUPS_KEPT } from '../../src/store/daily-backups.js';
import { download } from '../school/banks/editor/support.js';
import { faultyDisk } from '../support/faulty-disk.js';
import { openLesson } from '../support/lesson.js';
import { runCommand } from '../support/process.js';
import { scratchFolder, startServer } from '../support/server.js';
import { storedIn } from '../support/stored.js';
import { newTeacher } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';

afterEach(() => void vi.useRealTimers());

const MINUTE = 60_000;
const namesIn = ({ folder }) => readdirSync(join(folder, 'backups')).sort();
const textOf = ({ folder }, name) => gunzipSync(readFileSync(join(folder, 'backups', name))).toString();

async function backUpOn({ services }, ...dates) {
  for (const date of dates) await services.backups.make(Date.parse(date));
}

test('a backup is made a minute after the start, and again when the laptop wakes on another day', async () => {
  const server = await startServer();
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'], now: Date.parse('2030-09-02T09:00Z') });
  const stop = keepUp(server.recreo);
  const made = async (count) => {
    vi.advanceTimersByTime(MINUTE);
    await expect.poll(() => server.services.backups.list()).toHaveLength(count);
  };
  await made(1);
  vi.advanceTimersByTime(45 * MINUTE);
  vi.setSystemTime(Date.parse('2030-09-03T09:00Z'));
  await made(2);
  await stop();
  expect(namesIn(server)).toEqual(['daily-1-2030-09-02.backup', 'daily-2-2030-09-03.backup']);
  expect(storedIn(server.folder, 'calendar').days).toHaveLength(2);
});

test('a wrong date costs one place among the backups, and other files there are left alone', async () => {
  const server = await startServer();
  await backUpOn(server, '2030-09-02', '2030-09-03', '2030-09-03');
  for (const name of ['mine.backup', 'daily-3-2030-09-04.backup.tmp'])
    writeFileSync(join(server.folder, 'backups', name), '');
  await backUpOn(server, '2099-01-01', '2001-01-01', '2001-01-01', '2030-09-05', '2030-09-06');
  expect(namesIn(server)).toEqual([
    'daily-2-2030-09-03.backup',
    'daily-3-2099-01-01.backup',
    'daily-5-2001-01-01.backup',
    'daily-6-2030-09-05.backup',
    'daily-7-2030-09-06.backup',
    'mine.backup',
  ]);
  expect(textOf(server, 'daily-7-2030-09-06.backup')).toBe(textOf(server, 'daily-2-2030-09-03.backup'));
});

test('an erased name leaves the backups after as many days of use as the page says', async () => {
  const server = await startServer();
  const { teacher, consolePath, roomId } = await openLesson(server, ['Zoraida']);
  expect((await teacher.open(consolePath)).text()).toContain(`for ${BACKUPS_KEPT} more days of use`);
  const isHeld = () => namesIn(server).some((name) => textOf(server, name).includes(`rooms/${roomId}`));
  await backUpOn(server, '2030-09-01');
  await server.services.rooms.delete(await server.services.rooms.get(roomId));
  for (let day = 1; day <= BACKUPS_KEPT; day++) {
    expect(isHeld()).toBe(true);
    await backUpOn(server, `2030-10-0${day}`);
  }
  expect(isHeld()).toBe(false);
});

test('on a disk that is nearly full no backup is made, and only the latest is kept', async () => {
  const disk = faultyDisk();
  const server = await startServer({ disk });
  await backUpOn(server, '2030-09-02', '2030-09-03', '2030-09-04');
  disk.isFull = true;
  await expect(backUpOn(server, '2030-09-05')).rejects.toThrow('200 MB');
  expect(namesIn(server)).toEqual(['daily-3-2030-09-04.backup']);
});

test('`recreo restore` takes a daily backup, and leaves them all where they are', async () => {
  const server = await startServer();
  await server.set({ 'keep-days': 7 });
  await backUpOn(server, '2030-09-02');
  await server.set({ 'keep-days': 8 });
  await backUpOn(server, '2030-09-03');
  await server.stop();
  const names = namesIn(server);
  await runCommand(['restore', join(server.folder, 'backups', names[0]), '--data', server.folder]);
  expect([storedIn(server.folder, 'settings').site, namesIn(server)]).toEqual([{ 'keep-days': '7' }, names]);
});

test('the first teacher downloads a backup that restores, and nobody else can', async () => {
  const server = await startServer();
  const [first, second] = [await newTeacher(server), await newTeacher(server, 'Second')];
  expect((await first.open('/teacher/site')).text('#latest-backup')).toContain('none yet');
  await server.services.backups.make(Date.now());
  expect((await first.reload()).text('#latest-backup')).toContain('Latest backup');
  const { headers, bytes } = await download(first, '#download-backup');
  expect(headers.get('Content-Disposition')).toMatch(/^attachment; filename="?recreo-[\d-]+\.backup"?$/);
  const [file, folder] = [join(scratchFolder(), 'downloaded'), scratchFolder()];
  writeFileSync(file, bytes);
  await restoreBackup(file, folder);
  expect(storedIn(folder, 'teachers')).toEqual(storedIn(server.folder, 'teachers'));

  expect((await second.open('/teacher/site')).has('#backups')).toBe(false);
  expect((await second.open('/teacher/backup')).status).toBe(403);
  expect((await new Visitor(server).open('/teacher/backup')).path).toBe('/teacher');
});
