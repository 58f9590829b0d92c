import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { projectPath } from '../../src/lib/project.js';
import { spawnServer } from '../support/process.js';
import { Client } from './client.js';

const TEACHER = { name: 'Teacher', password: 'a long password' };
const cleanUps = [];

export function afterMeasure(cleanUp) {
  cleanUps.unshift(cleanUp);
}

export async function cleanUp() {
  for (const step of cleanUps.splice(0)) await step();
}

/** Beside the project rather than in the system's temporary folder, which is often memory and never syncs. */
export function benchFolder() {
  const folder = mkdtempSync(join(projectPath('node_modules'), '.bench-'));
  afterMeasure(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function serve(folder = benchFolder(), options = {}) {
  const server = await spawnServer(folder, options);
  afterMeasure(() => server.stop());
  return server;
}

/** Starts one of this folder's small servers in a process of its own. */
export async function serveControl(file, ...args) {
  const child = fork(new URL(file, import.meta.url), args, { env: { ...process.env, NODE_ENV: 'production' } });
  afterMeasure(() => child.kill('SIGKILL') && once(child, 'close'));
  const [port] = await once(child, 'message');
  return { child, port };
}

export function client({ port }) {
  const made = new Client(port);
  afterMeasure(() => made.close());
  return made;
}

export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values) => percentile(values, 0.5);

export function residentMegabytes({ child }) {
  return (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024) / 1e6;
}

/** Only Linux keeps the peak; elsewhere this is the present size. */
export function peakMegabytes(server) {
  if (process.platform !== 'linux') return residentMegabytes(server);
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.child.pid}/status`, 'utf8'))[1]) * 1024) / 1e6;
}

/** The processor time of all of a server's threads so far. Only Linux gives it, in hundredths of a second. */
export function cpuMs({ child }) {
  if (process.platform !== 'linux') return Number.NaN;
  const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) * 10;
}

export async function firstTeacher(server) {
  const teacher = client(server);
  const link = /\/teacher\/link\/\w+/.exec(server.stdout)[0];
  await teacher.open(link);
  await teacher.open(link, TEACHER);
  return teacher;
}

export async function signIn(server) {
  const teacher = client(server);
  await teacher.open('/teacher');
  await teacher.open('/teacher', TEACHER);
  return teacher;
}

/** A room with its pupils in a class mode. `pathFor` gives the game's page for a screen. */
export async function roomPlaying(server, teacher, size, mode, fields = {}) {
  const room = await teacher.open('/teacher/rooms', { name: 'Bench' });
  const code = /id="room-code">([^<]+)/.exec(room.html)[1];
  const pupils = await Promise.all(
    Array.from({ length: size }, async (_, index) => {
      const pupil = client(server);
      await pupil.open('/join');
      await pupil.open('/join', { code, name: `Pupil ${index}` });
      return pupil;
    }),
  );
  const { path } = await teacher.open(`${room.path}/start/${mode}`, fields);
  return { consolePath: room.path, pupils, pathFor: (screen) => path.replace('/teacher/', `/${screen}/`) };
}
