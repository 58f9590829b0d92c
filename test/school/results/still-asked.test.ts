import { expect, test } from 'vitest';
import { localDay } from '../../../src/lib/days.js';
import { openLesson } from '../../support/lesson.js';
import { startServer } from '../../support/server.js';
import { downloadSheet } from '../../support/sheet.js';
import { importBank } from '../banks/editor/support.js';
import { DAY } from './support.js';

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
