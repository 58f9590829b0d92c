import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { projectPath } from '../../../src/lib/project.js';
import { answersOf } from '../../../src/school/rooms/records.js';
import { MATHS } from '../../support/kinds.js';
import { openLesson, resultsOf } from '../../support/lesson.js';
import { scratchFolder, startServer } from '../../support/server.js';
import { downloadSheet } from '../../support/sheet.js';
import { storedIn } from '../../support/stored.js';
import { Visitor } from '../../support/visitor.js';
import { fileOf, GIF, importBank, quizCsv } from '../banks/editor/support.js';
import { DAY, playQuiz, signIn, sweepAt } from './support.js';

async function roomWithBank(names, source = quizCsv(4)) {
  const server = await startServer();
  await server.set({ 'keep-days': 30 });
  const lesson = await openLesson(server, names);
  return { server, lesson, bank: await importBank(lesson.teacher, source) };
}

const recordsOf = async ({ services: { rooms } }, { roomId }) => rooms.records.of(await rooms.get(roomId));
const credits = (games, id) => answersOf(games, id).map(({ credit }) => credit);

test('results, their pictures and their edition outlast the sweep of their match, and go with the room', async () => {
  const { server, lesson, bank } = await roomWithBank(['Ana', 'Ben']);
  const { teacher } = lesson;
  await (await teacher.pressText('Edit')).press('#save', { picture: fileOf('dot.gif', GIF), description: 'A dot' });
  const matchId = await playQuiz(server, lesson, bank, { Ana: '++-', Ben: '-?+' });
  await (await teacher.open(lesson.consolePath)).press('#to-lobby');
  await server.services.banks.teachers.delete(bank);
  expect(Object.keys(storedIn(server.folder, 'records'))).toEqual([matchId]);
  const before = (await teacher.open(`${lesson.consolePath}/results`)).texts('table');

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 40 * DAY });
  onTestFinished(() => void vi.useRealTimers());
  await signIn(teacher);
  await (await teacher.open(lesson.consolePath)).press('#lock');
  await sweepAt(server, Date.now());
  await server.restart();
  expect(storedIn(server.folder, 'millionaire-class')).toEqual({});
  expect((await teacher.open(`${lesson.consolePath}/results`)).texts('table')).toEqual(before);
  expect(teacher.texts('#by-pupil tbody td:last-child')).toEqual(['2 of 3', '1 of 3']);
  expect((await teacher.request(teacher.find('#by-question img').getAttribute('src'))).status).toBe(200);
  const [{ game, question }] = answersOf(await recordsOf(server, lesson), 'p1');
  expect((await server.services.banks.editions.get(game.edition)).cards.map(({ key }) => key)).toContain(question.key);

  await (await teacher.open(lesson.consolePath)).press('#delete-room');
  expect(storedIn(server.folder, 'records')).toEqual({});
});

test('a record that a crash left unwritten is written at the next start', async () => {
  const { server, lesson, bank } = await roomWithBank(['Ana']);
  const match = await playQuiz(server, lesson, bank, { Ana: '+-' });
  const written = storedIn(server.folder, 'records');
  await server.services.ledgerQueue.note({ game: 'millionaire-class', match });
  await server.stop();
  rmSync(join(server.folder, 'records', `${match}.json`));
  await server.start();
  expect(storedIn(server.folder, 'records')).toEqual(written);
});

test.each(['kept', 'swept'])('a ruling changes the record and the score of a game whose match is %s', async (match) => {
  const { server, lesson, bank } = await roomWithBank(['Ana', 'Ben'], `${MATHS['short-answer'].text}{=hypotenuse}`);
  await playQuiz(server, lesson, bank, { Ana: '-', Ben: '+' });
  if (match === 'swept') await server.services.rooms.modes.get('millionaire-class').remove(lesson.teacher.id);
  await (await lesson.teacher.open(`${lesson.consolePath}/results`)).press('.to-review');
  await lesson.teacher.press('[name=ruling][value^=accepted]');
  expect(await resultsOf(lesson)).toMatchObject({ Ana: { right: 1, wrong: 0 } });
  expect(lesson.teacher.texts('#by-pupil tbody td:last-child')).toEqual(['1 of 1', '1 of 1']);
  expect(Object.values(storedIn(server.folder, 'records'))[0].log.answers.p1).toEqual([[0, 'nope', 1]]);
});

test('a merged pupil is asked each question once, and a response beats none', async () => {
  const { server, lesson, bank } = await roomWithBank(['Ana', 'Anita']);
  await playQuiz(server, lesson, bank, { Ana: '+?-?', Anita: '?++?' });
  await server.services.rooms.change(lesson.roomId, (room) => ({
    ...room,
    seats: [{ ...room.seats[0], formerIds: ['p2'] }],
  }));
  expect(credits(await recordsOf(server, lesson), 'p1')).toEqual([1, 1, 0, 0]);
  expect(await resultsOf(lesson)).toEqual({ Ana: { right: 2, wrong: 1, unanswered: 1 } });
  expect(lesson.teacher.text('#by-pupil tbody td:last-child')).toBe('2 of 4');
});

test('an erased pupil stays out of every record, also of a game that ends later', async () => {
  const { server, lesson, bank } = await roomWithBank(['Ana', 'Ben']);
  await playQuiz(server, lesson, bank, { Ana: '+', Ben: '-' });
  await playQuiz(server, lesson, bank, { Ana: '+', Ben: '+' }, { ends: false });
  const { rooms } = server.services;
  await rooms.records.erase(await rooms.get(lesson.roomId), ['p2']);
  await (await lesson.teacher.open(lesson.consolePath)).press('#to-lobby');
  const kept = Object.values(storedIn(server.folder, 'records'));
  expect(kept.map(({ log, scores, isOver }) => [Object.keys(log.answers), Object.keys(scores), isOver])).toEqual([
    [['p1'], ['p1'], true],
    [['p1'], ['p1'], true],
  ]);
});

test.each(['format-1', 'format-1-lessons'])('the rooms of %s keep their results through a sweep', async (name) => {
  const folder = scratchFolder();
  cpSync(projectPath('test/store/fixtures', name, 'data'), folder, { recursive: true });
  const server = await startServer({ folder });
  await server.stop();
  // The rooms stay in use while their games grow old.
  const later = Date.now() + 40 * DAY;
  for (const [id, room] of Object.entries(storedIn(folder, 'rooms')))
    writeFileSync(join(folder, `rooms/${id}.json`), JSON.stringify({ format: 1, data: { ...room, updatedAt: later } }));
  await server.start();
  const teacher = await signIn(new Visitor(server));
  const { rooms } = server.services;
  const tables = async () => {
    const texts = [];
    for (const id of Object.keys(storedIn(folder, 'rooms')).sort())
      for (const sheet of ['pupils', 'questions', 'answers']) {
        await teacher.open(`/teacher/rooms/${id}/results`);
        texts.push(teacher.texts('table:not(#by-question)'));
        if (teacher.has(`#csv-${sheet}`)) texts.push((await downloadSheet(teacher, `#csv-${sheet}`)).rows);
      }
    return texts;
  };
  const before = await tables();
  expect(before.length).toBeGreaterThan(1);
  await server.set({ 'keep-days': 30 });
  await sweepAt(server, later);
  await server.restart();
  expect([...rooms.modes.keys()].flatMap((mode) => Object.keys(storedIn(folder, mode)))).toEqual([]);
  expect(await tables()).toEqual(before);
});
