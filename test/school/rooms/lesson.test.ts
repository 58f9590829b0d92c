import { expect, test } from 'vitest';
import { playInClass as playBattleship } from '../../games/battleship/class-play.js';
import { playInClass as playHangman } from '../../games/hangman/class-play.js';
import { playHotSeat, playInClass as playQuiz } from '../../games/millionaire/class-play.js';
import { playClimb } from '../../games/millionaire/climb-play.js';
import { playInClass as playRoulette } from '../../games/roulette/class-play.js';
import { playInClass as playTrivia } from '../../games/trivia/class-play.js';
import { classNames, openLesson, resultsOf } from '../../support/lesson.js';
import { startServer } from '../../support/server.js';
import { downloadSheet } from '../../support/sheet.js';

/** Each plays a game through the pages, resends some forms, and returns what it had each pupil do. */
const MODES = {
  'hangman-class': playHangman,
  'roulette-lab': playRoulette,
  'millionaire-class': playQuiz,
  'millionaire-hot-seat': playHotSeat,
  'millionaire-climb': playClimb,
  'trivia-class': playTrivia,
  'battleship-class': playBattleship,
};
const OUTCOMES = ['right', 'wrong', 'unanswered'];

test('35 pupils, half without htmx, play every mode with a restart in each, and the report equals what they did', async () => {
  const server = await startServer();
  const names = classNames(35);
  const lesson = await openLesson(server, names);
  expect(Object.keys(MODES)).toEqual(server.services.rooms.offeredModes().map(({ id }) => id));
  expect(lesson.pupils.filter(({ htmx }) => !htmx)).toHaveLength(17);

  const done = Object.fromEntries(names.map((name) => [name, { right: 0, wrong: 0, unanswered: 0 }]));
  let restarts = 0;
  const midway = () => server.restart().then(() => restarts++);
  for (const play of Object.values(MODES)) {
    for (const [name, counts] of Object.entries(await play(lesson, { midway }))) {
      for (const outcome of OUTCOMES) done[name][outcome] += counts[outcome];
    }
    await lesson.reload();
    expect(lesson.pupils.filter((pupil) => !pupil.has('#game-over'))).toEqual([]);
  }
  expect(restarts).toBe(7);

  expect(await resultsOf(lesson)).toEqual(done);
  const totals = OUTCOMES.map((outcome) => names.reduce((sum, name) => sum + done[name][outcome], 0));
  expect(Math.min(...totals)).toBeGreaterThan(35);
  const [, ...questions] = (await downloadSheet(lesson.teacher, '#csv-questions')).rows;
  expect([2, 3, 4].map((column) => questions.reduce((sum, row) => sum + Number(row[column]), 0))).toEqual(totals);
  const missed = questions.map((row) => Number(row[3]) + Number(row[4]));
  expect(missed).toEqual(missed.toSorted((one, other) => other - one));
  const [, ...answers] = (await downloadSheet(lesson.teacher, '#csv-answers')).rows;
  expect(['Right', 'Wrong', 'No answer'].map((outcome) => answers.filter((row) => row[5] === outcome).length)).toEqual(
    totals,
  );
}, 300_000);
