import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { realDisk } from '../../src/store/disk.js';
import { Journal } from '../../src/store/journal.js';
import { fileOf, GIF, importBank, preview, quizCsv } from '../school/banks/editor/support.js';
import { openLesson } from '../support/lesson.js';
import { seeded } from '../support/random.js';
import { startServer } from '../support/server.js';
import { moveAtRandom, SOLO_GAMES, startGame } from '../support/solo-games.js';
import { newTeacher } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';

/** Uses every part of the site, and saves the data folder with the pages that must still open from it. */
export async function makeFixture(target) {
  const server = await startServer({ realClock: true });
  const random = seeded(5);
  const pages = [];
  const note = (visitor) => pages.push({ path: visitor.path, cookie: visitor.cookie });
  await server.set({ 'roulette-odds': 'real' });

  const teacher = await newTeacher(server);
  const bank = await importBank(teacher, quizCsv(20));
  await server.services.banks.teachers.set(bank, { isOffered: true });
  await (await teacher.pressText('Edit')).press('#save', { picture: fileOf('dot.gif', GIF), description: 'A dot' });
  note(await teacher.open(`/teacher/banks/${bank}`));
  await teacher.request(teacher.find('.shown img').getAttribute('src'));
  note(await preview(teacher, 'volcano;It erupts\nglacier;It creeps'));

  const pupil = new Visitor(server);
  for (const game of Object.keys(SOLO_GAMES)) {
    for (const moves of game === 'roulette' ? [9] : [500, 2]) {
      await startGame(pupil, game, {
        name: 'Ana',
        ...(game === 'hangman' ? {} : { bank, categories: [], listed: [] }),
      });
      for (let move = 0; move < moves && !pupil.has('#game-over'); move++) await moveAtRandom(pupil, game, random);
      note(pupil);
    }
  }
  await (await startGame(pupil, 'millionaire', { name: 'Ana', bank })).press('#continue');
  await pupil.press(
    `[name=answer][value=${'ABC'[server.stateOf('millionaire', pupil.id).climb.log.questions[0].right]}]`,
  );
  await (await (await pupil.press('#continue')).open(`${pupil.path}/walk`)).press('.modal button');
  for (const path of ['/', '/me', '/trivia/statistics', '/roulette/history']) note(await pupil.open(path));

  const lesson = await openLesson(server, ['Ana', 'Ben'], { teacher });
  for (const mode of server.services.rooms.modes.keys()) {
    await lesson.start(mode, mode.startsWith('hangman') ? {} : { bank });
    for (const member of lesson.pupils) {
      const button = member.all('[name=letter],[name=answer],#roll').find((one) => !one.hasAttribute('disabled'));
      if (button) await member.press(button);
    }
  }
  await (await teacher.open(lesson.consolePath)).press('#review');
  for (const member of lesson.pupils)
    if ((await member.reload()).has('[name=answer]')) await member.press('[name=answer]');
  // A round lasts only for its day, so the page that must still open is that of the pupil's stars.
  note(await lesson.pupils[0].open(`/room/${lesson.roomId}/review`));
  note(await teacher.open(`${lesson.consolePath}/results`));

  await server.services.calendar.note(Date.now());
  await server.services.codes.retire(await server.services.codes.issue('join', '/'));
  await server.services.ledgerQueue.note({ game: 'roulette', match: 'table' });
  await server.stop();
  // An archive's head is first written when its first page fills. These stay in the journal, as after a crash.
  const journal = await Journal.open({ folder: server.folder, disk: realDisk, log: () => undefined });
  for (const archive of ['roulette-history', 'trivia-finished']) {
    await journal.write(join(server.folder, `${archive}-head/head.json`), '{"format":1,"data":0}');
  }
  cpSync(server.folder, join(target, 'data'), { recursive: true });
  await journal.close();
  writeFileSync(join(target, 'pages.json'), JSON.stringify(pages, null, 2));
}
