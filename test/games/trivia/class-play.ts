import { expect } from 'vitest';
import { lastQuestion } from '../../support/answers.js';

export const stateOf = ({ teacher }) => teacher.server.stateOf('trivia-class', teacher.id);

/** The screen of the captain in turn, freshly loaded; the teacher's while the team has none. */
export function captainIn(lesson) {
  const { play, pupils } = stateOf(lesson);
  const id = play.voters[play.captains[play.contest.turn]];
  const name = pupils.find(({ personId }) => personId === id)?.name;
  return (lesson.pupils.find((pupil) => pupil.name === name) ?? lesson.teacher).reload();
}

/** Rolls and moves from `screen` until a question is asked, for a wedge where it can. Returns the question. */
export async function toQuestion(lesson, screen) {
  while (stateOf(lesson).play.contest.phase.kind !== 'question') {
    await screen.press(screen.has('.way.prized') ? '.way.prized' : '#roll,.way');
    await screen.resend();
    expect(screen.alert).toBe('');
  }
  return lastQuestion(stateOf(lesson).play.contest);
}

const MOST_QUESTIONS = 4;

/**
 * Plays for two wedges. The first team misses its question, the second wins if the die lets it, and otherwise the
 * teacher ends the game. Returns what each pupil did.
 */
export async function playInClass(lesson, { midway = async () => {} } = {}) {
  const { teacher, projector, pupils } = lesson;
  const done = Object.fromEntries(pupils.map(({ name }) => [name, { right: 0, wrong: 0, unanswered: 0 }]));
  await lesson.start('trivia-class', { wedges: 2, seconds: 'none' });
  for (let number = 0; number < MOST_QUESTIONS && !teacher.has('#game-over'); number++) {
    const { right } = await toQuestion(lesson, number === 1 ? await projector.reload() : await captainIn(lesson));
    const answer = async (pupil) => {
      const place = pupils.indexOf(pupil) + number;
      if (place % 9 === 8) return done[pupil.name].unanswered++;
      const isRight = number === 0 ? place % 5 === 4 : place % 5 !== 4;
      await (await pupil.reload()).press(`[name=answer][value="${isRight ? right : Number(right === 0)}"]`);
      if (place % 10 === 0) await pupil.resend();
      expect(pupil.alert).toBe('');
      done[pupil.name][isRight ? 'right' : 'wrong']++;
    };
    const half = Math.floor(pupils.length / 2);
    await Promise.all(pupils.slice(0, half).map(answer));
    if (number === 1) await midway();
    await Promise.all(pupils.slice(half).map(answer));
    if ((await teacher.reload()).has('#close-vote')) await teacher.press('#close-vote');
    if (teacher.has('#answering')) await (await captainIn(lesson)).press('[name=answer]');
    if ((await teacher.reload()).has('#continue')) await teacher.press('#continue');
  }
  if (teacher.has('#end-game')) await teacher.press('#end-game');
  expect(teacher.has('#game-over')).toBe(true);
  return done;
}
