import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runCommand } from '../support/process.js';
import {
  benchFolder,
  client,
  firstTeacher,
  peakMegabytes,
  residentMegabytes,
  roomPlaying,
  serve,
  signIn,
} from './tools.js';

const [CLASSES, PUPILS, WEEKS, QUESTIONS] = [12, 30, 36, 15];
const MODE = 'millionaire-class';

/** What the files take on the disk, which for small files is more than their length. */
function megabytesOnDisk(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => !name.startsWith('backups'));
  return names.reduce((sum, name) => sum + statSync(join(folder, name)).blocks * 512, 0) / 1e6;
}

async function post(visitor, path, fields) {
  const { status } = await visitor.send(path, fields);
  if (status !== 303) throw new Error(`${path} answered ${status}`);
}

async function playYear({ teacher, pupils, consolePath, pathFor }) {
  let path = pathFor('teacher');
  for (let week = 0; week < WEEKS; week++) {
    if (week > 0) ({ path } = await teacher.open(`${consolePath}/start/${MODE}`, {}));
    const answerPath = `${path.replace('/teacher/', '/pupil/')}/answer`;
    for (let question = 1; question <= QUESTIONS; question++) {
      await Promise.all(pupils.map((pupil, index) => post(pupil, answerPath, { question, answer: 'ABCD'[index % 4] })));
      for (const action of ['reveal', 'next']) await post(teacher, `${path}/${action}`, { question });
    }
  }
}

/** A school's year of weekly quizzes, played back to back. Nothing has had time to be swept, so the disk is at its fullest. */
export async function measureYear() {
  const playing = await serve();
  const first = await firstTeacher(playing);
  const rooms = [];
  for (let index = 0; index < CLASSES; index++) {
    rooms.push({ ...(await roomPlaying(playing, first, PUPILS, MODE)), teacher: await signIn(playing) });
  }
  await Promise.all(rooms.map(playYear));
  const playingMegabytes = peakMegabytes(playing);
  await playing.stop('SIGTERM');
  const dataMegabytes = megabytesOnDisk(playing.folder);
  const backup = join(benchFolder(), 'year.backup');
  await runCommand(['backup', backup, '--data', playing.folder]);

  const server = await serve(playing.folder);
  await client(server).open('/');
  await sleep(21_000);
  const idleMegabytes = residentMegabytes(server);
  const teacher = await signIn(server);
  for (const { consolePath } of rooms) await teacher.open(`${consolePath}/marks`);
  return {
    year: {
      dataMegabytes,
      backupMegabytes: statSync(backup).size / 1e6,
      playingMegabytes,
      idleMegabytes,
      afterAllMarksMegabytes: residentMegabytes(server),
    },
  };
}
