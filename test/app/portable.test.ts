import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFailed, test } from 'vitest';
import { fileOf, importBank } from '../school/banks/editor/support.js';
import { openLesson } from '../support/lesson.js';
import { bareLinux, makeZip, PATIENCE, textOf, unzip, whyNoWine, wine } from '../support/portable.js';
import { scratchFolder } from '../support/server.js';
import { startEveryGame } from '../support/solo-games.js';
import { PASSWORD } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';

const PHOTO = 'main img[src*="/pictures/"]';
const WHOLE_TEST_MS = 900_000;

/** A question with a formula and a photo, in Windows' own encoding, so that the packages that load late are all used. */
async function questionWithPhoto(background) {
  const photo = await sharp({ create: { width: 2400, height: 1200, channels: 3, background } })
    .jpeg()
    .toBuffer();
  const xml = `<?xml version="1.0" encoding="windows-1252"?><quiz><question type="truefalse">
    <questiontext format="html">
      <text><![CDATA[<p>¿Mide \\(x^2\\) el océano? <img src="@@PLUGINFILE@@/mar.jpg" alt="El mar"></p>]]></text>
      <file name="mar.jpg" encoding="base64">${photo.toString('base64')}</file>
    </questiontext>
    <answer fraction="100"><text>true</text></answer><answer fraction="0"><text>false</text></answer>
  </question></quiz>`;
  return fileOf('océano.xml', Buffer.from(xml, 'latin1'));
}

/** A school year with the zip, in the order in which a teacher would meet each step. */
async function useZip(system) {
  const stick = scratchFolder();
  const zip = join(stick, 'recreo.zip');
  let folder = join(stick, 'Lengua y Música (6B)');
  await makeZip([...system.flags, '--out', zip]);
  const names = unzip(zip, folder);
  expect(readdirSync(folder).sort()).toEqual(['Guia.html', 'Guide.html', 'Licences.txt', system.script, 'program']);
  expect(names.filter((name) => /data\/state|node_modules\/(vitest|@?esbuild)\//.test(name))).toEqual([]);
  const licences = textOf(join(folder, 'Licences.txt'));
  const packages = names.flatMap((name) => /node_modules\/((@[^/]+\/)?[^/]+)\/package\.json$/.exec(name)?.[1] ?? []);
  expect([...packages, 'htmx.org'].filter((name) => !licences.includes(`=\n${name} `))).toEqual([]);
  expect(licences).toContain('Copyright Node.js contributors');

  const site = { url: '' };
  const ended = [];
  onTestFailed(() => console.error('The servers ended with', ended));
  const opened = () => textOf(system.opened).match(/http\S+/g) ?? [];
  const command = (...args) => system.start(folder, args).ended;
  const succeed = async (...args) => {
    const outcome = await command(...args);
    expect(outcome).toMatchObject({ code: 0, stderr: '' });
    return outcome.stdout;
  };
  async function doubleClick() {
    const before = opened().length;
    const server = system.start(folder, []);
    server.ended.then((outcome) => ended.push(outcome));
    await expect.poll(() => opened().length > before || server.read().stderr !== '', PATIENCE).toBe(true);
    expect(server.read().stderr).toBe('');
    site.url = new URL(opened().at(-1)).origin;
    return server;
  }

  // The first photo is shrunk by sharp's WebAssembly, and the one after the upgrade by its native library.
  const removeSharp = (pattern) => {
    const packages = join(folder, 'program/node_modules/@img');
    for (const name of readdirSync(packages)) if (pattern.test(name)) rmSync(join(packages, name), { recursive: true });
  };
  removeSharp(/linux|win32/);
  let server = await doubleClick();
  const teacher = await new Visitor(site).open(opened().at(-1));
  await teacher.press('main button', { name: 'Begoña Ruiz', password: PASSWORD });
  expect(await succeed()).toContain('already running');
  await expect.poll(opened, PATIENCE).toEqual([expect.stringContaining('/teacher/link/'), `${site.url}/teacher`]);

  await startEveryGame(new Visitor(site));
  const player = await (await new Visitor(site).open('/hangman')).press('main button', { word: 'hola' });
  await player.press('#key-H');
  const lesson = await openLesson(site, ['Ana'], { teacher });
  await lesson.start('hangman-class', { words: 'sol' });
  expect((await lesson.pupils[0].press('#key-S')).text('#clue')).toBe('S__');

  async function expectPhoto(bank) {
    await (await teacher.open(`/teacher/banks/${bank}/questions/1`)).press('#preview');
    expect([teacher.text(), teacher.has('math')]).toEqual([expect.stringContaining('el océano?'), true]);
    const { body } = await teacher.request(teacher.find(PHOTO).getAttribute('src'));
    expect(await sharp(body).metadata()).toMatchObject({ format: 'jpeg', width: 1600 });
  }
  const bank = await importBank(teacher, await questionWithPhoto('blue'));
  await expectPhoto(bank);

  const backup = system.path(join(stick, 'copia de marzo.backup'));
  expect(await succeed('backup', backup)).toContain('Saved');
  expect(await succeed('settings', 'roulette=off')).toContain('roulette=off');
  expect((await new Visitor(site).open('/roulette')).status).toBe(404);
  const link = /http\S+/.exec(await succeed('teacher', 'reset', 'Begoña Ruiz'))[0];
  expect((await new Visitor(site).open(link)).has('[name=password]')).toBe(true);
  expect(await command('restore', backup)).toMatchObject({ code: 1, stderr: expect.stringContaining('locked') });

  // Killed straight after a move, then upgraded, and plugged in under another name.
  await player.press('#key-O');
  const kill = async () => {
    expect((await server.kill()).stderr).toBe('');
    await expect.poll(() => fetch(`${site.url}/health`).catch(() => 'down'), PATIENCE).toBe('down');
  };
  await kill();
  rmSync(join(folder, 'program'), { recursive: true });
  unzip(zip, folder);
  removeSharp(/wasm32/);
  await system.allowNativeSharp();
  renameSync(folder, `${folder} 2`);
  folder = `${folder} 2`;
  server = await doubleClick();
  expect(opened().at(-1)).toBe(`${site.url}/teacher`);
  expect((await player.reload()).text('#clue')).toBe('HO__');
  await expectPhoto(await importBank(teacher, await questionWithPhoto('red'), 'Another'));

  await kill();
  expect(await succeed('restore', backup)).toContain('Restored');
  server = await doubleClick();
  expect((await player.reload()).text('#clue')).toBe('H___');
  expect((await new Visitor(site).open('/roulette')).status).toBe(200);
  await expectPhoto(bank);
  await kill();

  // With no sharp that loads, a new picture fails and the games go on.
  removeSharp(/linux|win32/);
  const failing = join(folder, 'program/node_modules/@img/sharp-wasm32');
  mkdirSync(failing);
  writeFileSync(join(failing, 'sharp.node.js'), "Promise.reject(new Error('It cannot start'));");
  server = await doubleClick();
  await importBank(teacher, await questionWithPhoto('green'), 'A third');
  await teacher.open(`${teacher.path.split('?')[0]}/questions/1`);
  expect((await teacher.request(teacher.find(PHOTO).getAttribute('src'))).status).toBe(500);
  expect((await player.press('#key-L')).text('#clue')).toBe('H_L_');
  expect((await server.kill()).stderr).toContain('It cannot start');
}

// Making a zip fetches packages, so these are left to CI and to whoever sets PORTABLE.
const isWanted = Boolean(process.env.CI || process.env.PORTABLE) && process.platform === 'linux';

test.runIf(isWanted)('the Linux zip runs with nothing on the PATH', () => useZip(bareLinux()), WHOLE_TEST_MS);

test.runIf(isWanted)(
  'the Windows zip runs under Wine',
  async ({ skip }) => {
    const reason = whyNoWine();
    if (reason && process.env.CI) throw new Error(`CI needs Wine, but ${reason}`);
    if (reason) skip(reason);
    await useZip(await wine());
  },
  WHOLE_TEST_MS,
);

test('a --node that is not Node gets one line, and no zip', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'node.zip'), 'PK'.padEnd(5000));
  for (const file of [join(folder, 'node.zip'), folder, '/bin/sh']) {
    await expect(makeZip(['--node', file, '--out', folder])).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^recreo: .*Give --node .*\n$/),
    });
  }
  expect(readdirSync(folder)).toEqual(['node.zip']);
});
