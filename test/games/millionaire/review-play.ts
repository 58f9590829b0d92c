import { expect } from 'vitest';
import { questionOnShow } from '../../../src/games/millionaire/modes/climb/rules/climber.js';
import { ascentOf } from '../../../src/games/millionaire/modes/review/rules/state.js';
import { importBank, quizCsv } from '../../school/banks/editor/support.js';
import { answer, playQuiz } from '../../school/results/support.js';
import { openLesson } from '../../support/lesson.js';

export const REVIEW = 'millionaire-review';

export const reviewQuestion = (server, roomId, personId) =>
  questionOnShow(ascentOf(server.stateOf(REVIEW, `${roomId}-${personId}`).round));

export async function toLobby({ teacher, consolePath }) {
  await (await teacher.open(consolePath)).press('#to-lobby');
}

/** A class back in the lobby after one game of "What is twice N?". `marks` is as `playQuiz` takes it. */
export async function afterAGame(server, marks, source = quizCsv(20)) {
  const lesson = await openLesson(server, Object.keys(marks));
  const bank = await importBank(lesson.teacher, source);
  await playQuiz(server, lesson, bank, marks);
  await toLobby(lesson);
  for (const [index, pupil] of lesson.pupils.entries()) pupil.personId = `p${index + 1}`;
  return { ...lesson, server, bank };
}

export const toMastery = async (pupil, { roomId }) => (await pupil.open(`/room/${roomId}`)).press('#review');

/** Plays the round on a pupil's screen to the top, missing once each text in `misses`. It gives the texts asked. */
export async function playRound(pupil, { server, roomId }, misses = []) {
  const asked = [];
  while (pupil.has('#question')) {
    const text = pupil.text('#question');
    const isRight = !misses.includes(text) || asked.includes(text);
    await answer(pupil, reviewQuestion(server, roomId, pupil.personId), isRight);
    expect([pupil.alert, pupil.has(isRight ? '#verdict.good' : '#verdict.bad')]).toEqual(['', true]);
    asked.push(text);
    await pupil.press('#continue');
  }
  expect(pupil.has('#game-over')).toBe(true);
  return asked;
}
