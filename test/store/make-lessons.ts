import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openLesson } from '../support/lesson.js';
import { seeded } from '../support/random.js';
import { startServer } from '../support/server.js';
import { newTeacher } from '../support/teacher.js';
import { importVariedBank, wander, wanderInClass } from '../support/wander.js';

const SETUPS = {
  'hangman-class': { bank: 'none', count: 4, misses: 9 },
  'millionaire-class': { seconds: 20 },
  'trivia-class': { length: 'full' },
  'battleship-class': { size: 6, fleets: 'random' },
};

/** A room in the middle of each class mode, each with a pupil who came late and one who was removed. */
export async function makeLessons(target) {
  const server = await startServer({ realClock: true });
  const teacher = await newTeacher(server);
  const random = seeded(7);
  const bank = await importVariedBank(teacher);
  const pupils = [];
  for (const mode of server.services.rooms.modes.keys()) {
    const lesson = await openLesson(server, ['Ana', 'Ben', 'Cleo', 'Dan'], { teacher });
    await lesson.start(mode, { bank, ...SETUPS[mode] });
    const { path } = teacher;
    await wanderInClass(lesson, 8, random);
    await lesson.join('Eva');
    await lesson.edit('Dan', 'remove');
    lesson.pupils.splice(3, 1);
    await teacher.open(path);
    await wanderInClass(lesson, 8, random);
    // A quiz is left with a question open, and some answers in.
    for (let step = 0; step < 9 && !(await lesson.pupils[0].reload()).has('[name=answer]:not([disabled])'); step++) {
      await wander(await teacher.reload(), random);
    }
    for (const pupil of lesson.pupils.slice(0, 2)) await wander(await pupil.reload(), random);
    pupils.push(...lesson.pupils);
  }
  for (const pupil of pupils) await pupil.reload();
  // The server is still running, so the copy has a journal, as after a crash.
  cpSync(server.folder, join(target, 'data'), { recursive: true });
  writeFileSync(
    join(target, 'pages.json'),
    JSON.stringify(
      pupils.map(({ path, cookie }) => ({ path, cookie })),
      null,
      2,
    ),
  );
}
