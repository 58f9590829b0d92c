import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { projectPath } from '../../src/lib/project.js';
import { runCommand } from '../support/process.js';
import { scratchFolder, startServer } from '../support/server.js';
import { storedIn } from '../support/stored.js';
import { newTeacher, PASSWORD } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';

const VITAL = ['site/identity.json', 'teachers/staff.json', 'settings/site.json'];

function copyOf(source) {
  const folder = scratchFolder();
  cpSync(source, folder, { recursive: true });
  return folder;
}

const fixture = (name) => projectPath('test/store/fixtures', name);

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    names.map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name), 'utf8')]),
  );
}

async function signIn(server) {
  return (await new Visitor(server).open('/teacher')).press('main button', { name: 'Teacher', password: PASSWORD });
}

/** A data folder with a file of every kind, and the pages that its pupils and its teacher have open. */
async function usedSite() {
  const server = await startServer({ folder: copyOf(join(fixture('format-2'), 'data')) });
  const { backups, calendar, codes } = server.services;
  const { cookie } = await signIn(server);
  await calendar.note(Date.now());
  await codes.retire(await codes.issue('join', '/'));
  await backups.make(Date.now());
  await server.stop();
  writeFileSync(join(server.folder, 'journal/1.log'), '');
  const rooms = Object.keys(storedIn(server.folder, 'rooms')).map((id) => `/teacher/rooms/${id}/results`);
  const pages = [
    ...JSON.parse(readFileSync(join(fixture('format-2'), 'pages.json'), 'utf8')),
    ...['/teacher', '/teacher/banks', '/teacher/players', '/teacher/site', ...rooms].map((path) => ({ path })),
  ];
  return {
    folder: server.folder,
    pages: [...new Map(pages.map((page) => [page.path, page])).values()].map((page) =>
      page.path.startsWith('/teacher') ? { ...page, cookie } : page,
    ),
  };
}

/** Opens a copy of the folder with one file emptied, and returns what each page says and the files that are left. */
async function visit({ folder, pages }, emptied) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true, preserveTimestamps: true });
  if (emptied) writeFileSync(join(copy, emptied), '');
  const server = await startServer({ folder: copy });
  const texts = [];
  for (const { path, cookie } of pages) {
    const reply = await fetch(server.url + path, { headers: { Cookie: cookie }, redirect: 'manual' });
    expect(reply.status, `${path} without ${emptied}`).toBeLessThan(500);
    // Tokens differ from one drawing to the next, and a page's address for others names the port.
    texts.push((await reply.text()).replace(/<input type="hidden"[^>]*>|:\d{4,5}\b/g, ''));
  }
  await server.stop();
  expect(server.logged.splice(0).filter((line) => !/set aside|spare copy/.test(line))).toEqual([]);
  return { texts, files: filesIn(copy) };
}

/** The folders that the table in the docs names. */
function documentedFolders() {
  const table = readFileSync(projectPath('docs/data.md'), 'utf8').split('| A file in')[1];
  return [...table.matchAll(/`([a-z-]+)\/`/g)].map(([, folder]) => folder);
}

/** The pages, besides those with its id in their address, that the table lets a file change. */
const ALSO_SHOWN_ON = [
  [/^(hangman|millionaire|trivia|battleship)\//, /^\/$/],
  [/^roulette\//, /^\/(roulette)?$/],
  [/^rooms\//, /^\/teacher$/],
  [/^banks\//, /^\/teacher\/banks($|\/import)/],
  [/^(banks|bank-questions|editions|records|millionaire-review)\//, /\/review$/],
  [/^backups\//, /^\/teacher\/site$/],
  [/^players\//, /^\/(me|trivia\/statistics|teacher\/players)?$/],
  [/^millionaire-best\//, /^\/millionaire\//],
  [/^trivia-(ranking|careers|finished)\//, /^\/trivia\/statistics/],
  [/^roulette-history\//, /^\/roulette\/history/],
];

const sessionOf = ({ cookie }) => /recreo\.session[^;]*/.exec(cookie)[0];

function mayChange(file, { path }, rooms) {
  const id = basename(file, '.json');
  const room = rooms.find(({ games }) => games.some(({ matchId }) => matchId === id));
  return (
    (/^[0-9a-f]{20}$/.test(id) && path.includes(id)) ||
    (room !== undefined && (path.includes(room.id) || (room.currentId === id && path === '/teacher'))) ||
    ALSO_SHOWN_ON.some(([files, paths]) => files.test(file) && paths.test(path))
  );
}

test('each file is emptied in turn, and costs no more than the docs say', { timeout: 300_000 }, async () => {
  vi.setSystemTime(Date.now());
  onTestFinished(() => void vi.useRealTimers());
  const site = await usedSite();
  const whole = await visit(site);
  const rooms = Object.values(storedIn(site.folder, 'rooms'));
  expect(documentedFolders()).toEqual(expect.arrayContaining(readdirSync(site.folder)));
  for (const file of Object.keys(filesIn(site.folder))) {
    const { texts, files } = await visit(site, file);
    const changed = site.pages.filter((page, at) => texts[at] !== whole.texts[at] && !mayChange(file, page, rooms));
    if (file.startsWith('sessions/')) expect(new Set(changed.map(sessionOf)).size, file).toBeLessThan(2);
    else
      expect(
        changed.map(({ path }) => path),
        file,
      ).toEqual([]);
    // Looking at pages ticks off a player's lost games and notes what is in use, so those need only be there.
    // A room whose game on screen is lost goes back to its lobby.
    const room = rooms.find(({ currentId }) => currentId === basename(file, '.json'));
    const mayDiffer = (name) => /^(players|imports|last-uses)\//.test(name) || name === `rooms/${room?.id}.json`;
    const isAltered = (name) => (mayDiffer(name) ? !files[name] : files[name] !== whole.files[name]);
    expect(
      Object.keys(whole.files).filter((name) => name !== file && isAltered(name)),
      file,
    ).toEqual([]);
  }
});

test.each(VITAL)('%s of the release gets a spare copy at the first start, and is mended from it', async (file) => {
  const server = await startServer({ folder: copyOf(join(fixture('format-1'), 'data')) });
  await server.stop();
  const text = readFileSync(join(server.folder, file), 'utf8');
  for (const harm of [(path) => writeFileSync(path, ''), rmSync]) {
    harm(join(server.folder, file));
    await server.start();
    await server.stop();
    expect(readFileSync(join(server.folder, file), 'utf8')).toBe(text);
    expect(server.logged.splice(0)[0]).toContain('its spare copy is used');
  }
});

test('a spare copy follows every change, and commands mend from it too', async () => {
  const server = await startServer();
  await newTeacher(server);
  await newTeacher(server, 'Second');
  await server.set({ 'keep-days': 3000 });
  await server.stop();
  for (const file of VITAL) writeFileSync(join(server.folder, file), '');
  expect((await runCommand(['settings', '--data', server.folder])).stdout).toContain('keep-days=3000');
  expect(storedIn(server.folder, 'teachers').staff.teachers).toHaveLength(2);
});

test.each(VITAL)('with no spare copy of %s, Recreo names the remedy and leaves the folder untouched', async (file) => {
  const folder = copyOf(join(fixture('format-1'), 'data'));
  writeFileSync(join(folder, file), '');
  const before = filesIn(folder);
  const { code, stdout, stderr } = await runCommand(['serve', '--host', '127.0.0.1', '--port', '0', '--data', folder]);
  expect([code, stdout, stderr]).toEqual([1, '', expect.stringContaining(`${join(folder, file)} is damaged`)]);
  expect(stderr).toContain('recreo restore');
  expect(filesIn(folder)).toEqual(before);
  rmSync(join(folder, file));
  await startServer({ folder });
});
