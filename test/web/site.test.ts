import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/app/games.js';
import { projectPath } from '../../src/lib/project.js';
import { realDisk } from '../../src/store/disk.js';
import { BUDGETS, gzipped } from '../support/page-checks.js';
import { startServer } from '../support/server.js';
import { storedIn } from '../support/stored.js';
import { Visitor } from '../support/visitor.js';

async function withHangman(server) {
  const pupil = await new Visitor(server).open('/hangman');
  return pupil.press('main button', { word: 'hola' });
}

test('the language comes from the browser until it is switched', async () => {
  const pupil = await new Visitor(await startServer(), { language: 'es-AR,es;q=0.9,en;q=0.8' }).open('/hangman/rules');
  expect(pupil.find('html').getAttribute('lang')).toBe('es');
  await pupil.pressText('English');
  expect([pupil.path, pupil.text('h1')]).toEqual(['/hangman/rules', 'How to play hangman']);
});

test.each(['//elsewhere.test', '/\\elsewhere.test', 'http://elsewhere.test'])(
  'a switch never leads to %s',
  async (back) => {
    const pupil = await new Visitor(await startServer()).open('/me');
    const form = pupil.prepare('[name=language]', { back });
    expect((await pupil.request(form.path, form)).headers.location).toBe('/');
  },
);

test.each(GAMES.map(({ section }) => section))('$id has a rules page', async ({ rulesPath }) => {
  expect((await new Visitor(await startServer()).open(rulesPath)).status).toBe(200);
});

test('a game belongs to its session, leaves with "Not me" and comes back with the return code', async () => {
  const server = await startServer();
  const pupil = await withHangman(server);
  const { path } = pupil;
  const code = (await pupil.open('/me')).text('#return-code');
  const oldCookies = new Map(pupil.cookies);
  await pupil.press('#not-me');
  expect([pupil.has('.unfinished'), (await pupil.open(path)).status]).toEqual([false, 404]);
  expect((await Object.assign(new Visitor(server), { cookies: oldCookies }).open(path)).status).toBe(404);

  const elsewhere = await new Visitor(server).open('/me');
  await elsewhere.pressText('Bring them', { code: 'CCCCC CCCCC' });
  expect([elsewhere.status, elsewhere.text('#field-code-error')]).toEqual([422, expect.stringContaining('No player')]);
  await elsewhere.pressText('Bring them', { code: ` ${code.toLowerCase()} ` });
  expect((await elsewhere.press('.unfinished a')).path).toBe(path);
});

test('a first form sent twice at once makes one player with one game', async () => {
  const server = await startServer();
  const pupil = await new Visitor(server).open('/hangman');
  const form = pupil.prepare('main button', { word: 'hola' });
  await Promise.all([pupil.request(form.path, form), pupil.request(form.path, form)]);
  expect((await pupil.open('/')).all('.unfinished a')).toHaveLength(1);
  expect(Object.keys(storedIn(server.folder, 'players'))).toHaveLength(1);
});

test('only looking stores nothing', async () => {
  const server = await startServer();
  await new Visitor(server).open('/hangman');
  expect(storedIn(server.folder, 'sessions')).toEqual({});
});

test('the 404 and 500 pages lead home', async () => {
  let broken = false;
  const read = (path) => (broken ? Promise.reject(new Error('EIO')) : realDisk.read(path));
  const server = await startServer({ disk: { ...realDisk, read } });
  const pupil = await new Visitor(server).open('/nowhere');
  expect([pupil.status, pupil.find('#continue').getAttribute('href')]).toEqual([404, '/']);
  broken = true;
  await pupil.open('/roulette');
  expect([pupil.status, pupil.find('#continue').getAttribute('href')]).toEqual([500, '/']);
  expect([pupil.reply.text.includes('EIO'), server.logged.splice(0).length]).toEqual([false, 1]);
});

test('static files are fingerprinted, precompressed and cached for good', async () => {
  const pupil = await new Visitor(await startServer()).open('/');
  const url = pupil.find('script').getAttribute('src');
  const { headers } = await pupil.request(url, { headers: { 'Accept-Encoding': 'gzip' } });
  expect(url).toMatch(/^\/static\/site\.[0-9a-f]{10}\.js$/);
  expect(headers).toMatchObject({ 'content-encoding': 'gzip', 'cache-control': expect.stringContaining('immutable') });
  expect(headers['set-cookie']).toBeUndefined();
});

test('all script together is within budget', () => {
  const scripts = readdirSync(projectPath('dist/public')).filter((file) => file.endsWith('.js'));
  const sizes = scripts.map((file) => gzipped(readFileSync(projectPath('dist/public', file))));
  expect(sizes).toHaveLength(1);
  expect(sizes[0]).toBeLessThanOrEqual(BUDGETS.script);
});

test('a waiting page refreshes itself unless that is switched off, and a page with inputs never does', async () => {
  const server = await startServer();
  const setter = await new Visitor(server).open('/hangman');
  await setter.press('[value=link]', { word: 'sol' });
  expect(setter.has('head > meta[http-equiv=refresh]')).toBe(true);
  setter.cookies.set('recreo.scripts', '1');
  expect((await setter.reload()).has('noscript meta[http-equiv=refresh]')).toBe(true);
  expect((await setter.pressText('Stop refreshing')).has('meta[http-equiv=refresh]')).toBe(false);

  const gambler = await (await new Visitor(server).open('/roulette')).press('main button', { name: 'Ana' });
  const frame = gambler.find('iframe').getAttribute('src');
  expect([gambler.has('meta[http-equiv=refresh]'), gambler.has('#check-again')]).toEqual([false, true]);
  expect((await gambler.request(frame)).text).toContain('Nothing new');
  await (await setter.open('/roulette')).press('main button', { name: 'Ben' });
  expect((await gambler.request(frame)).text).toContain('Something has changed');
});
