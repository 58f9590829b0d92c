import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import { expect, onTestFinished } from 'vitest';
import { projectPath } from '../../src/lib/project.js';
import { scratchFolder } from './server.js';

const run = promisify(execFile);
/** Wine on a busy machine. Nothing is timed, so this only bounds a hang. */
export const PATIENCE = { timeout: 180_000, interval: 200 };
export const WINDOWS_NODE = process.env.WINDOWS_NODE || projectPath('.cache/windows-node/node.exe');

/** `npm run portable` without its first step, the build, which would take dist/ from under other tests. */
export function makeZip(args) {
  const script = ['--import', 'tsx', 'src/tooling/portable/make.ts', ...args];
  return run(process.execPath, script, { cwd: projectPath() });
}

/** Like many unzippers, this one drops permissions. Returns the files' names. */
export function unzip(zip, folder) {
  const files = unzipSync(readFileSync(zip));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return Object.keys(files);
}

export const textOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/** Starts a program in a process group of its own. Its streams are files, since Node under Wine cannot use a pipe. */
function launch(program, args, options) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'in'), '');
  const stdio = ['in', 'out', 'errors'].map((name) => openSync(join(folder, name), name === 'in' ? 'r' : 'w'));
  const child = spawn(program, args, { ...options, stdio, detached: true });
  stdio.forEach(closeSync);
  const read = () => ({ stdout: textOf(join(folder, 'out')), stderr: textOf(join(folder, 'errors')) });
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const ended = once(child, 'exit').then(([code]) => ({ code, ...read() }));
  const kill = () => {
    if (isRunning()) process.kill(-child.pid, 'SIGKILL');
    return ended;
  };
  onTestFinished(kill);
  return { read, isRunning, ended, kill };
}

const LOCAL = { HOST: '127.0.0.1', PORT: '0', LC_ALL: 'C.UTF-8' };

/*
 * A system gives the zip's `script` and the flags that make it, `start(folder, args)`, which runs that script, and
 * `path(file)`. Its browser only adds each address to the file `opened`. `allowNativeSharp()` gives it whatever sharp's
 * native library needs.
 */

/** Linux with nothing on the PATH. */
export function bareLinux() {
  const home = scratchFolder();
  const [BROWSER, opened] = [join(home, 'browser'), join(home, 'opened')];
  writeFileSync(BROWSER, `#!/bin/sh\necho "$1" >> '${opened}'\n`, { mode: 0o755 });
  const env = { ...LOCAL, PATH: join(home, 'nothing'), HOME: home, BROWSER };
  return {
    script: 'Recreo.sh',
    flags: [],
    opened,
    path: (file) => file,
    allowNativeSharp() {},
    start: (folder, args) => launch('/bin/sh', [join(folder, 'Recreo.sh'), ...args], { env, cwd: home }),
  };
}

export function whyNoWine() {
  if (spawnSync('wine', ['--version']).error) return 'Wine is not installed';
  if (spawnSync('ld', ['--version']).error) return 'binutils is not installed';
  return existsSync(WINDOWS_NODE) ? null : `there is no Node for Windows at ${WINDOWS_NODE}; .ci/run fetches one`;
}

/** A new Windows 10 under Wine, with no Node installed. */
export async function wine() {
  const home = scratchFolder();
  const env = {
    ...LOCAL,
    PATH: process.env.PATH,
    HOME: home,
    WINEPREFIX: join(home, 'windows'),
    WINEDEBUG: '-all',
    // Wine would otherwise offer to download .NET and a browser.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  };
  const start = (...args) => launch('wine', args, { env, cwd: home });
  const path = (file) => `Z:${file.replaceAll('/', '\\')}`;
  // The prefix's own server stays up between commands, as Windows would when a program is killed.
  mkdirSync(env.WINEPREFIX);
  spawnSync('wineserver', ['--persistent=300'], { env, stdio: 'ignore' });
  onTestFinished(() => {
    for (const flag of ['--kill', '--wait']) spawnSync('wineserver', [flag], { env, stdio: 'ignore' });
  });
  expect(await start('winecfg', '-v', 'win10').ended).toMatchObject({ code: 0 });
  const opened = join(home, 'opened');
  const browser = `C:\\windows\\system32\\cmd.exe /c echo %1 >> ${path(opened)}`;
  const key = 'HKCR\\http\\shell\\open';
  await start('reg', 'delete', key, '/f').ended;
  expect(await start('reg', 'add', `${key}\\command`, '/ve', '/d', browser, '/f').ended).toMatchObject({ code: 0 });
  return {
    script: 'Recreo.cmd',
    flags: ['--node', WINDOWS_NODE],
    opened,
    path,
    // Windows 10 has this library, and Wine 8 does not. Its one function has an older twin, to which this one forwards.
    async allowNativeSharp() {
      const library = join(env.WINEPREFIX, 'drive_c/windows/system32/bcryptprimitives.dll');
      if (existsSync(library)) return;
      const definition = join(home, 'library.def');
      writeFileSync(definition, 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
      await run('ld', ['-m', 'i386pep', '--shared', '--entry', '0', definition, '-o', library]);
    },
    start: (folder, args) => start('cmd', '/c', 'call', path(join(folder, 'Recreo.cmd')), ...args),
  };
}
