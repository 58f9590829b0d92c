import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { project } from '../../src/lib/project.js';
import { runCommand, spawnServer } from '../support/process.js';
import { scratchFolder } from '../support/server.js';
import { listen } from '../support/stream.js';
import { Visitor } from '../support/visitor.js';

async function serve(folder = scratchFolder()) {
  const server = await spawnServer(folder);
  onTestFinished(() => server.stop());
  return server;
}

const oneLine = (pattern) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^recreo: .*${pattern}.*\\n$`)),
});

test('--version and --help work', async () => {
  expect((await runCommand(['--version'])).stdout.trim()).toBe(project.version);
  expect((await runCommand(['--help'])).stdout).toContain('serve');
});

test('a port in use, a locked folder and an unusable folder each get one line', async () => {
  const server = await serve();
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  const env = { HOST: '127.0.0.1', PORT: '0' };
  expect(await runCommand(['serve'], { ...env, PORT: server.port, RECREO_DATA: scratchFolder() })).toEqual(
    oneLine('in use'),
  );
  expect(await runCommand(['serve', '--data', server.folder], env)).toEqual(oneLine('locked'));
  expect(await runCommand(['serve', '--data', join(file, 'inside')], env)).toEqual(oneLine('Cannot write'));
});

test('a folder from a newer version is refused untouched', async () => {
  const first = await serve();
  await first.stop();
  writeFileSync(join(first.folder, 'site/identity.json'), '{"format":99,"data":{}}');
  const before = readdirSync(first.folder, { recursive: true });
  expect(await runCommand(['serve', '--port', '0', '--host', '127.0.0.1', '--data', first.folder])).toEqual(
    oneLine('newer Recreo'),
  );
  expect(readdirSync(first.folder, { recursive: true })).toEqual(before);
});

test.skipIf(process.platform === 'win32')('Ctrl-C ends it cleanly, even with a page listening', async () => {
  const server = await serve();
  const pupil = await new Visitor(server).open('/roulette');
  await listen(await pupil.press('main form button'));
  expect(await server.stop('SIGINT')).toBe(0);
  expect([server.stdout.includes(server.folder), server.stderr]).toEqual([true, '']);
});

test('settings change while the server runs, and while it does not', async () => {
  const server = await serve();
  const settings = (...args) => runCommand(['settings', '--data', server.folder, ...args]);
  expect((await settings('roulette=off')).stdout).toContain('roulette=off');
  expect((await new Visitor(server).open('/roulette')).status).toBe(404);
  expect(await settings('roulette-seats=0')).toEqual(oneLine('from 1 to 40'));
  await server.stop();
  expect((await settings('roulette-odds=real')).stdout).toMatch(/roulette=off.*roulette-odds=real/s);
});

test('listening only on this computer, links still work and the teacher is warned', async () => {
  const server = await serve();
  const setter = await (await new Visitor(server).open('/hangman')).press('[value=link]', { word: 'sol' });
  expect(setter.text('#invite-link')).toContain(server.url);
  const teacher = await new Visitor(server).open(/\/teacher\/link\/\w+/.exec(server.stdout)[0]);
  await (await teacher.press('main button', { name: 'Marta', password: 'a long password' })).press('#open-room');
  expect(teacher.text('#alone')).toContain('--host');
});
