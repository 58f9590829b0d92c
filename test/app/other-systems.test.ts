import { once } from 'node:events';
import { mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { syncedBy } from '../../src/app/cli/synced-folder.js';
import { restoreBackup, writeBackup } from '../../src/store/backup.js';
import { connectToHolder, lockFolder } from '../../src/store/folder-lock.js';
import { runCommand, spawnServer } from '../support/process.js';
import { scratchFolder, startServer } from '../support/server.js';
import { Visitor } from '../support/visitor.js';

async function serve(folder = scratchFolder(), options = {}) {
  const server = await spawnServer(folder, options);
  onTestFinished(() => server.stop());
  return server;
}

describe.skipIf(process.platform === 'win32')('a command and the running server', () => {
  test.each([
    ['ends its line', (socket, request) => socket.write(`${request}\n`)],
    ['closes its half, as Recreo 1.0 did', (socket, request) => socket.end(request)],
  ])('a command that %s is answered', async (_how, send) => {
    const { folder } = await serve();
    const { secret } = JSON.parse(readFileSync(join(folder, 'site/identity.json'), 'utf8')).data;
    const socket = await connectToHolder(folder);
    send(socket, JSON.stringify({ secret, command: { name: 'settings', assignments: [] } }));
    expect(JSON.parse(await text(socket))).toEqual({ ok: true, text: expect.stringContaining('keep-days=365') });
  });

  test.each([
    [
      'answers at the end of the request, as Recreo 1.0 did',
      '{"ok":true,"text":"Done"}',
      { code: 0, stdout: 'Done\n' },
    ],
    ['says nothing', '', { code: 1, stderr: expect.stringMatching(/^recreo: .*before it answered.*\n$/) }],
  ])('a server that %s', async (_how, answer, outcome) => {
    const folder = scratchFolder();
    const lock = await lockFolder(folder);
    onTestFinished(() => void lock.close());
    lock.on('connection', (socket) => socket.resume().on('end', () => socket.end(answer)));
    expect(await runCommand(['settings', '--data', folder])).toMatchObject(outcome);
  });
});

test.skipIf(process.platform === 'win32')('a restore replaces folders that read as links, as in OneDrive', async () => {
  const server = await startServer();
  const file = join(scratchFolder(), 'recreo.backup');
  const pupil = await (await new Visitor(server).open('/hangman')).press('main button', { word: 'hola' });
  await writeBackup(server.services.store.snapshot(), file);
  await pupil.press('#key-H');
  await server.stop();
  const elsewhere = scratchFolder();
  for (const name of ['site', 'hangman']) {
    renameSync(join(server.folder, name), join(elsewhere, name));
    symlinkSync(join(elsewhere, name), join(server.folder, name));
  }
  await restoreBackup(file, server.folder);
  await server.start();
  expect((await pupil.reload()).text('#clue')).toBe('____');
});

test.each([
  ['C:\\Users\\Ana\\OneDrive - Hill School\\Desktop\\Recreo\\data', 'OneDrive'],
  ['/Users/ana/Library/CloudStorage/OneDrive-Personal/recreo', 'OneDrive'],
  ['G:\\Mi unidad\\Recreo', 'Google Drive'],
  ['C:\\Users\\Ana\\Not in OneDrive\\Recreo', undefined],
])('%s is synced by %s', (folder, service) => {
  expect(syncedBy(folder)).toBe(service);
});

test('the start warns of a synced data folder, and gives the public address', async () => {
  const folder = join(scratchFolder(), 'OneDrive', 'data');
  mkdirSync(folder, { recursive: true });
  await runCommand(['settings', 'address=https://recreo.school.example', '--data', folder]);
  expect((await serve(folder)).stdout).toMatch(/Pupils type: https:\/\/recreo\.school\.example\n.*Warning: OneDrive/s);
});

test('a Node that lacks what Recreo needs gets one line', async () => {
  const preload = join(scratchFolder(), 'older.cjs');
  writeFileSync(preload, "delete require('node:zlib').crc32;");
  expect(await runCommand(['serve'], { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` })).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^recreo: .*22\.2 or later.*\n$/),
  });
});

test('with --open, a port that was asked for is still not swapped for another', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void taken.close());
  await once(taken, 'listening');
  const env = { HOST: '127.0.0.1', PORT: taken.address().port, RECREO_DATA: scratchFolder() };
  expect((await runCommand(['serve', '--open'], env)).stderr).toContain('in use');
});
