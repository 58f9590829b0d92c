import { expect, test } from 'vitest';
import { localDay } from '../../../src/lib/days.js';
import { openLesson } from '../../support/lesson.js';
import { startServer } from '../../support/server.js';
import { downloadSheet } from '../../support/sheet.js';
import { importBank } from '../banks/editor/support.js';
import { DAY, playQuiz } from './support.js';

test.each([
  { what: 'a climb', closes: '', end: '#end-game' },
  { what: 'homework', closes: localDay(Date.now() + 2 * DAY), end: '#end-homework' },
])('only the downloads give the right answers to $what before it ends', async ({ closes, end }) => {
  const lesson = await openLesson(await startServer(), ['Ana', 'Ben', 'Cai']);
  const { teacher, consolePath, pupils } = lesson;
  const bank = await importBank(teacher, 'Question,Right,Wrong 1,Wrong 2\nCapital of Mali?,Bamako,Dakar,Accra');
  await lesson.start('millionaire-climb', { bank, closes });
  const gamePath = teacher.path;
  for (const [index, given] of ['Dakar', 'Bamako'].entries()) {
    if (closes) await pupils[index].press('a.homework');
    await pupils[index].pressText(given);
  }
  const read = async () => [
    (await teacher.open(`${consolePath}/marks/pupils/p1`)).text(),
    (await teacher.open(`${consolePath}/results`)).text(),
    (await downloadSheet(teacher, '#csv-questions')).rows.join(),
    (await downloadSheet(teacher, '#csv-answers')).rows.join(),
  ];
  const showing = async (word) => (await read()).map((text) => text.includes(word));
  expect(await showing('Dakar')).toEqual([true, false, true, true]);
  expect(await showing('Bamako')).toEqual([false, false, true, true]);
  await (await teacher.open(gamePath)).press(end);
  expect(await showing('Bamako')).toEqual([true, true, true, true]);
});

test('they name a hangman word once nobody is left to guess it', async () => {
  const lesson = await openLesson(await startServer(), ['Ana', 'Ben']);
  await lesson.start('hangman-class', { words: 'zoo\nsea' });
  const named = [];
  for (const pupil of lesson.pupils) {
    await (await pupil.press('#key-Z')).press('#key-O');
    named.push(/zoo/i.test((await lesson.teacher.open(`${lesson.consolePath}/results`)).text()));
  }
  expect(named).toEqual([false, true]);
});

test.each([
  { mode: 'millionaire-class', closes: '' },
  { mode: 'millionaire-hot-seat', closes: '' },
  { mode: 'trivia-class', closes: '' },
  { mode: 'millionaire-climb', closes: localDay(Date.now() + 2 * DAY) },
])('an earlier game’s results do not give away what $mode is asking again', async ({ mode, closes }) => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana', 'Ben']);
  const { teacher, consolePath } = lesson;
  const bank = await importBank(teacher, 'Question,Right,Wrong 1,Wrong 2\nCapital of Mali?,Bamako,Dakar,Accra');
  await playQuiz(server, lesson, bank, { Ana: '-', Ben: '-' });
  await lesson.start(mode, { bank: 'missed', closes, opening: 'on' });
  const gamePath = teacher.path;
  if (mode === 'millionaire-hot-seat') await teacher.press('form[action$="/call"] button');
  const showing = async () => [
    (await teacher.open(`${consolePath}/results`)).text().includes('Bamako'),
    (await teacher.open(`${consolePath}/results?game=1`)).text().includes('Bamako'),
    (await teacher.open(`${consolePath}/marks/pupils/p1`)).text().includes('Bamako'),
  ];
  expect(await showing()).toEqual([false, false, false]);
  await (await teacher.open(gamePath)).press(closes ? '#end-homework' : '#end-game');
  expect(await showing()).toEqual([true, true, true]);
});

test('typed answers can be accepted during a climb, on a page that does not give the right one', async () => {
  const lesson = await openLesson(await startServer(), ['Ana']);
  const { teacher, consolePath, pupils } = lesson;
  await lesson.start('millionaire-climb', { bank: await importBank(teacher, 'Capital of Mali?{=Bamako =Bamaco}') });
  const gamePath = teacher.path;
  await pupils[0].press('#send', { answer: 'Dakar' });
  const typed = async () => (await (await teacher.open(`${consolePath}/results`)).press('a[href*="/typed"]')).text();
  expect(await typed()).toContain('Dakar');
  expect(await typed()).not.toContain('Bamako');
  await (await teacher.open(gamePath)).press('#end-game');
  expect(await typed()).toContain('Bamako');
});
