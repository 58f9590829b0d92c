import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { retireOld } from '../../src/app/sweep.js';
import { importBank, openDesk, quizCsv } from '../school/banks/editor/support.js';
import { openLesson } from '../support/lesson.js';
import { startServer } from '../support/server.js';
import { startEveryGame, startGame } from '../support/solo-games.js';
import { storedIn } from '../support/stored.js';
import { Visitor } from '../support/visitor.js';

const DAY = 86_400_000;

const sweep = ({ services }, now) =>
  retireOld(services, { now, olderThan: (days) => (stamp) => stamp < now - days * DAY });

test('old games, rooms and sessions are swept, and their statistics stay', async () => {
  const server = await startServer();
  await server.set({ 'keep-days': 30 });
  const pupil = new Visitor(server);
  await startEveryGame(pupil);
  await pupil.open('/me');
  await (await (await (await startGame(pupil, 'roulette')).press('#square-1 a')).press('#bet', { chips: 1 })).press(
    '#spin',
  );
  await (await openLesson(server, ['Ana'])).start('hangman-class');
  const kinds = [
    'hangman',
    'trivia',
    'editions',
    'rooms',
    'hangman-class',
    'records',
    'codes',
    'players',
    'sessions',
    'roulette-history',
  ];
  const left = async (days) => {
    await sweep(server.recreo, Date.now() + days * DAY);
    return kinds.filter((kind) => Object.keys(storedIn(server.folder, kind)).length > 0);
  };
  expect(await left(29)).toEqual(kinds);
  expect(await left(31)).toEqual(['codes', 'players', 'sessions', 'roulette-history']);
  expect(await left(366)).toEqual(['players', 'roulette-history']);
  expect(Object.values(storedIn(server.folder, 'players'))).toMatchObject([{ returnCode: null, matches: [] }]);
  expect((await startGame(new Visitor(server), 'trivia')).has('#roll')).toBe(true);
});

test('a room whose game is still being played is not swept', async () => {
  const server = await startServer();
  await server.set({ 'keep-days': 1 });
  const lesson = await openLesson(server, ['Ana']);
  await lesson.start('hangman-class');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 2 * DAY });
  onTestFinished(() => void vi.useRealTimers());
  await lesson.pupils[0].press('#key-A');
  await sweep(server.recreo, Date.now());
  expect((await lesson.pupils[0].reload()).text('#tries')).toBe('1');
});

test("a bank's questions outlive the loss of its own small file", async () => {
  const { server, teacher } = await openDesk();
  const bank = await importBank(teacher, quizCsv(3));
  await server.stop();
  rmSync(join(server.folder, 'banks', `${bank}.json`));
  await server.start();
  await sweep(server.recreo, Date.now() + 9 * DAY);
  expect(Object.keys(storedIn(server.folder, 'bank-questions'))).toEqual([bank]);
});
