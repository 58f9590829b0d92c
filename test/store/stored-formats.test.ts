import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { projectPath } from '../../src/lib/project.js';
import { Store } from '../../src/store/store.js';
import { scratchFolder, startServer } from '../support/server.js';
import { storedIn } from '../support/stored.js';
import { PASSWORD } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';
import { makeFixture } from './make-fixture.js';
import { makeLessons } from './make-lessons.js';

const FIXTURES = projectPath('test/store/fixtures');

// NEW_FIXTURE=format-2 adds two folders. Those of released formats are never made again or edited.
if (process.env.NEW_FIXTURE) {
  test('makes a fixture', () => makeFixture(join(FIXTURES, process.env.NEW_FIXTURE)));
  test('makes a fixture of lessons', () => makeLessons(join(FIXTURES, `${process.env.NEW_FIXTURE}-lessons`)));
}

const names = existsSync(FIXTURES) ? readdirSync(FIXTURES).sort() : [];

async function openFixture(name) {
  const folder = scratchFolder();
  cpSync(join(FIXTURES, name, 'data'), folder, { recursive: true });
  const spy = vi.spyOn(Store.prototype, 'collection');
  const server = await startServer({ folder, shortcuts: false });
  const collections = spy.mock.calls.map(([collection, { migrations = [] }], index) => ({
    collection,
    migrations,
    opened: spy.mock.results[index].value,
  }));
  spy.mockRestore();
  return { server, collections };
}

test.each(names)('every document of %s opens, and is whole where no migration has changed it', async (name) => {
  const { server, collections } = await openFixture(name);
  const opens = ['site', 'journal', 'spare', ...collections.map(({ collection }) => collection)];
  expect(opens).toEqual(expect.arrayContaining(readdirSync(server.folder)));
  for (const { collection, migrations, opened } of collections) {
    for (const [id, stored] of Object.entries(storedIn(server.folder, collection))) {
      expect(await opened.get(id), `${collection}/${id}`).toEqual(migrations.length > 0 ? expect.anything() : stored);
    }
  }
});

test.each(names)('the players and the teacher of %s find their pages', async (name) => {
  const { server } = await openFixture(name);
  const teacher = await (await new Visitor(server).open('/teacher')).press('main button', {
    name: 'Teacher',
    password: PASSWORD,
  });
  for (const { path, cookie } of JSON.parse(readFileSync(join(FIXTURES, name, 'pages.json'), 'utf8'))) {
    const cookies = path.startsWith('/teacher')
      ? teacher.cookies
      : new Map(cookie.split('; ').map((pair) => pair.split('=')));
    const visitor = await Object.assign(new Visitor(server), { cookies }).open(path);
    expect([visitor.status, visitor.path]).toEqual([200, path]);
  }
});

test('opening an older folder raises its format, so that the older Recreo refuses it, and keeps its secret', async () => {
  const identityIn = (folder) => JSON.parse(readFileSync(join(folder, 'site/identity.json'), 'utf8'));
  const { server } = await openFixture('format-1');
  const newest = Number(names.findLast((name) => /\d$/.test(name)).replace('format-', ''));
  expect(identityIn(server.folder)).toEqual({ ...identityIn(join(FIXTURES, 'format-1/data')), format: newest });
});

test('the newest fixture holds a document of every kind', async () => {
  const newest = names.findLast((name) => /\d$/.test(name));
  const { collections } = await openFixture(newest);
  const folder = join(FIXTURES, newest, 'data');
  const missing = collections.filter(({ collection }) => Object.keys(storedIn(folder, collection)).length === 0);
  expect([missing.map(({ collection }) => collection), readdirSync(join(folder, 'journal'))]).toEqual([[], ['1.log']]);
});
