import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { projectPath } from '../../src/lib/project.js';
import { storedState } from './stored.js';

const ENGLISH = { LC_ALL: 'en_GB.UTF-8' };
export const MAIN = projectPath('dist/main.js');

/** Runs the built command to its end. */
export function runCommand(args, env = {}) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [MAIN, ...args],
      { env: { ...process.env, ...ENGLISH, ...env } },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** The built `recreo serve` as a real process on loopback. The caller stops it. */
export async function spawnServer(folder, { port = 0, main = MAIN, nodeArgs = [], env = {} } = {}) {
  const args = [...nodeArgs, main, 'serve', '--host', '127.0.0.1', '--port', String(port), '--data', folder];
  const child = spawn(process.execPath, args, { env: { ...process.env, ...ENGLISH, ...env } });
  const exited = once(child, 'close');
  const server = { child, folder, stdout: '', stderr: '', url: '', port: 0 };
  child.stderr.on('data', (chunk) => Object.assign(server, { stderr: server.stderr + chunk }));
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      server.stdout += chunk;
      if (server.stdout.includes('Ctrl-C')) resolve();
    });
    exited.then(() => reject(new Error(`The server did not start: ${server.stderr}`)));
  });
  server.url = /On this computer: (\S+)/.exec(server.stdout)[1];
  server.port = Number(new URL(server.url).port);
  return Object.assign(server, {
    stateOf: (game, id) => storedState(folder, game, id),
    async stop(signal = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0];
    },
  });
}
