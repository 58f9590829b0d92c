import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { restoreBackup, writeBackup } from '../../src/store/backup.js';
import { realDisk } from '../../src/store/disk.js';
import { Store } from '../../src/store/store.js';
import { runCommand, spawnServer } from '../support/process.js';
import { scratchFolder, startServer } from '../support/server.js';
import { storedIn, storedState } from '../support/stored.js';
import { Visitor } from '../support/visitor.js';

async function serve(folder) {
  const server = await spawnServer(folder);
  onTestFinished(() => server.stop());
  return server;
}

test('a backup taken while the server runs brings everything back, and keeps what it replaces', async () => {
  const server = await serve(scratchFolder());
  const file = join(scratchFolder(), 'recreo.backup');
  const pupil = await (await new Visitor(server).open('/hangman')).press('main button', { word: 'hola' });
  await pupil.press('#key-H');
  writeFileSync(join(server.folder, 'notes'), 'Somebody left this here');
  expect(await runCommand(['backup', file, '--data', server.folder])).toMatchObject({ code: 0, stderr: '' });
  await pupil.press('#key-O');

  const restore = (from) => runCommand(['restore', from, '--data', server.folder]);
  expect((await restore(file)).stderr).toContain('locked');
  await server.stop();

  const before = readdirSync(server.folder, { recursive: true });
  const bad = {
    'not a whole': readFileSync(file).subarray(0, -40),
    'not a whole Recreo': gzipSync('{"recreoBackup":1}\n{"path":"../x.json","text":""}\n{"documents":1}\n'),
    'newer Recreo': gzipSync('{"recreoBackup":2}\n'),
  };
  for (const [message, bytes] of Object.entries(bad)) {
    writeFileSync(`${file}.bad`, bytes);
    expect(await restore(`${file}.bad`)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  }
  expect(readdirSync(server.folder, { recursive: true })).toEqual(before);

  const kept = /now in (.*)/.exec((await restore(file)).stdout)[1];
  expect(storedState(kept, 'hangman', pupil.id).puzzle.tried).toBe('HO');
  pupil.server = await serve(server.folder);
  expect((await pupil.reload()).text('#clue')).toBe('H___');
});

test('a restore that is cut short at any step is undone or finished by the next start, or by another command', async () => {
  const server = await startServer();
  const file = join(scratchFolder(), 'recreo.backup');
  const pupil = await (await new Visitor(server).open('/hangman')).press('main button', { word: 'hola' });
  await server.set({ 'keep-days': 7 });
  await writeBackup(server.services.store.snapshot(), file);
  await pupil.press('#key-H');
  await server.set({ 'keep-days': 8 });
  await server.stop();
  const held = (folder) => [
    storedState(folder, 'hangman', pupil.id).puzzle.tried,
    storedIn(folder, 'settings').site['keep-days'],
  ];
  const namesIn = (folder) => readdirSync(folder).filter((name) => !name.startsWith('.before-restore-'));

  for (let steps = 0, isDone = false; !isDone; steps++) {
    const folder = scratchFolder();
    cpSync(server.folder, folder, { recursive: true });
    let moves = 0;
    const move = (from, to) => (moves++ < steps ? realDisk.move(from, to) : Promise.reject(new Error('Killed')));
    isDone = await restoreBackup(file, folder, { ...realDisk, move }).then(
      () => true,
      () => false,
    );
    if (!namesIn(folder).includes('site') && !namesIn(folder).includes('spare') && steps % 4 === 0) {
      expect(await runCommand(['backup', `${file}.2`, '--data', folder])).toMatchObject({
        code: 0,
        stderr: expect.stringContaining('finished'),
      });
    } else {
      const next = await startServer({ folder });
      expect(next.logged.splice(0)).toHaveLength(steps === 0 || isDone ? 0 : 1);
      await next.stop();
    }
    expect(held(folder), `step ${steps}`).toEqual(steps === 0 ? ['H', '8'] : ['', '7']);
    expect(namesIn(server.folder)).toEqual(expect.arrayContaining(namesIn(folder)));
    const kept = readdirSync(folder).filter((name) => name.startsWith('.before-restore-'));
    expect(kept.map((name) => held(join(folder, name)))).toEqual(steps === 0 ? [] : [['H', '8']]);
  }
});

test('a folder with no data is not backed up as if all were well', async () => {
  const folder = scratchFolder();
  expect((await runCommand(['backup', join(folder, 'file'), '--data', folder])).stderr).toContain(
    'holds no Recreo data',
  );
});

test('a restore leaves a folder of other things alone', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'photos'));
  expect((await runCommand(['restore', 'any', '--data', folder])).stderr).toContain('holds other things');
});

test('a snapshot is of one moment, whatever is written while it is read', async () => {
  const store = new Store({ folder: scratchFolder(), disk: realDisk, log: () => undefined });
  onTestFinished(() => store.close());
  const [early, late] = ['early', 'late'].map((name) => store.collection(name, { schema: z.number() }));
  await Promise.all([early.update('a', () => 1), late.update('b', () => 1), late.update('c', () => 1)]);
  const found = [];
  for await (const { path, text } of store.snapshot()) {
    if (found.push([path, JSON.parse(text).data]) > 1) continue;
    await Promise.all([late.update('b', () => 2), late.remove('c'), late.update('d', () => 2)]);
  }
  expect(Object.fromEntries(found)).toEqual({ 'early/a.json': 1, 'late/b.json': 1, 'late/c.json': 1 });
});
