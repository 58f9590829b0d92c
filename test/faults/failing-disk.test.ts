import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS, localDay } from '../../src/lib/days.js';
import { importBank, quizCsv } from '../school/banks/editor/support.js';
import { faultyDisk } from '../support/faulty-disk.js';
import { openLesson } from '../support/lesson.js';
import { startServer } from '../support/server.js';
import { startGame } from '../support/solo-games.js';
import { storedIn } from '../support/stored.js';
import { PASSWORD } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';
import { expectStatisticsToAgree } from './statistics.js';

/** Every kind of write: a session, a player, an edition, a match, a note, an archive and statistics. */
async function playThrough(server, press) {
  const pupil = new Visitor(server, { htmx: true });
  await press(await pupil.open('/hangman'), 'main button', { word: 'ojo' });
  await press(pupil, '#key-O');
  await press(pupil, '#key-Z');
  const hangman = pupil.texts('#clue,#tries');

  await press(await pupil.open('/roulette'), 'main form button', { name: 'Ana' });
  await press(await pupil.press('#square-7 a'), '#bet', { chips: 5 });
  await press(pupil, '#spin');
  const { result } = server.stateOf('roulette', 'table').seats[0];

  await press(await pupil.open('/trivia/new'), '#start', { player: ['Ana', 'Ben'] });
  server.rigged.push(5, 5);
  await press(pupil, '#roll');
  server.rigged.length = 0;
  await press(pupil, '[name=square]');
  await press(pupil, '[name=answer]');
  const { path } = pupil;
  await press(await pupil.open(`${path}/options`), `[action="${path}/end"] button`);
  return { hangman, staked: result.bets.map(({ chips }) => chips), isOver: pupil.has('#game-over') };
}

async function playWithFailure(failing) {
  const disk = faultyDisk();
  const server = await startServer({ disk });
  await new Visitor(server).open('/roulette');
  await server.services.banks.open('', 'en');
  Object.assign(disk, { appends: 0, failingAppend: failing });
  const told = [];
  const outcome = await playThrough(server, async (pupil, target, values) => {
    await pupil.press(target, values);
    if (pupil.status === 200) return;
    told.push([pupil.status, pupil.alert]);
    await pupil.resend();
  });
  await server.services.ledgerQueue.retry();
  expect(outcome).toEqual({ hangman: ['O_O', '2'], staked: [5], isOver: true });
  expect(expectStatisticsToAgree(server.folder)).toMatchObject({ trivia: 1, roulette: 1 });
  expect(storedIn(server.folder, 'unsettled')).toEqual({});
  const logged = server.logged.splice(0);
  await server.stop();
  return { writes: disk.appends, told, logged };
}

test('whichever write fails, the player is told or it is made up later, and nothing is lost or doubled', async () => {
  const { writes } = await playWithFailure(0);
  expect(writes).toBeGreaterThan(20);
  for (let failing = 1; failing <= writes; failing++) {
    const { told, logged } = await playWithFailure(failing);
    // A deletion needs no room, so it is made up at once and there is nothing to log.
    expect(logged.length, `write ${failing}`).toBeLessThan(2);
    const isDerived = logged.every((line) => line.startsWith('The statistics'));
    expect(told, `write ${failing}`).toEqual(isDerived ? [] : [[503, expect.stringContaining('could not be saved')]]);
  }
});

test('while the disk is full pages still show what is stored, and play goes on once there is room', async () => {
  const disk = faultyDisk();
  const server = await startServer({ disk });
  const pupil = await (await new Visitor(server, { htmx: true }).open('/hangman')).press('main button', {
    word: 'hola',
  });
  const { path } = pupil;
  disk.isFull = true;
  for (const letter of 'HO') expect((await pupil.press(`#key-${letter}`)).status).toBe(503);
  expect([(await pupil.open('/')).status, (await pupil.open(path)).text('#clue')]).toEqual([200, '____']);
  disk.isFull = false;
  await pupil.press('#key-O');
  await server.restart();
  const failures = server.logged.splice(0).filter((line) => line.includes('could not be saved'));
  expect([(await pupil.reload()).text('#clue'), failures.length]).toEqual(['_O__', 2]);
});

test.each(['its file', 'the journal'])(
  'on a full disk a teacher signs in, downloads results and a backup, and deletes a bank that is in %s',
  async (place) => {
    const disk = faultyDisk();
    const server = await startServer({ disk });
    const lesson = await openLesson(server, ['Ana']);
    await lesson.start('hangman-class', { closes: localDay(Date.now()) });
    await lesson.start('millionaire-class', { seconds: 20 });
    const bank = await importBank(lesson.teacher, quizCsv(3));
    vi.setSystemTime(Date.now() + DAY_MS);
    onTestFinished(() => void vi.useRealTimers());
    const teacher = new Visitor(server);
    await (await teacher.open('/hangman')).press('main button', { word: 'hola' });
    if (place === 'its file') await server.stop();
    disk.isFull = true;
    if (place === 'its file') await server.start();
    server.advance(600_000);

    await (await teacher.open('/teacher')).press('main button', { name: 'Teacher', password: PASSWORD });
    for (const path of ['', '/results', '/marks'].map((page) => lesson.consolePath + page)) {
      expect([(await teacher.open(path)).status, teacher.text()]).toEqual([200, expect.stringContaining('Ana')]);
    }
    const get = (path) => fetch(server.url + path, { headers: { Cookie: teacher.cookie }, redirect: 'manual' });
    const sheet = await (await get(`${lesson.consolePath}/results.csv`)).arrayBuffer();
    expect(Buffer.from(sheet).toString('utf16le')).toContain('Ana');
    expect((await (await get('/teacher/backup')).arrayBuffer()).byteLength).toBeGreaterThan(1000);
    await (await teacher.open(`/teacher/banks/${bank}`)).press('#delete');
    expect([teacher.status, teacher.path]).toEqual([200, expect.stringMatching(/^\/teacher\/banks(\?|$)/)]);
    expect(
      readdirSync(server.folder, { recursive: true }).filter((name) => name.includes(bank) && name.startsWith('bank')),
    ).toEqual([]);

    disk.isFull = false;
    await teacher.reload();
    await server.restart();
    expect([(await teacher.reload()).has('#sign-out'), storedIn(server.folder, 'bank-questions')]).toEqual([true, {}]);
    expect(server.logged.splice(0).filter((line) => !line.startsWith('Saved changes stay'))).toEqual([]);
  },
);

test.each(['hangman', 'roulette', 'millionaire', 'trivia', 'battleship'])(
  'a damaged %s file costs only its own game',
  async (game) => {
    const server = await startServer();
    const pupil = await (await new Visitor(server).open('/hangman')).press('main button', { word: 'hola' });
    const { path } = pupil;
    await startGame(pupil, game);
    await server.stop();
    writeFileSync(join(server.folder, game, `${game === 'roulette' ? 'table' : pupil.id}.json`), '{"format":1,"da');
    await server.start();
    expect((await pupil.open('/')).all('.unfinished a').map((link) => link.getAttribute('href'))).toEqual([path]);
    expect([readdirSync(join(server.folder, 'damaged')).length, server.logged.splice(0)]).toEqual([
      1,
      [expect.stringContaining('set aside')],
    ]);
    expect((await startGame(pupil, game)).status).toBe(200);
  },
);
