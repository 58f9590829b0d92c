import { expect } from 'vitest';
import { questionOnShow } from '../../../src/games/millionaire/modes/climb/rules/climber.js';
import { ascentOf } from '../../../src/games/millionaire/modes/climb/rules/state.js';

export const CLIMB = 'millionaire-climb';

/** The selector of the right option, or of a wrong one, of a dealt question. */
export function optionOf({ right, options }, deed) {
  return `[name=answer][value=${'ABCDEFGHIJ'[(right + (deed === 'right' ? 0 : 1)) % options.length]}]`;
}

export function questionFor(server, matchId, name) {
  const { play, pupils } = server.stateOf(CLIMB, matchId);
  return questionOnShow(ascentOf(play, pupils.find((pupil) => pupil.name === name).personId));
}

/** Answers 'right' or 'wrong', going on from an explanation first if one is on show. */
export async function step(pupil, deed) {
  if (pupil.has('#continue')) await pupil.press('#continue');
  await pupil.press(optionOf(questionFor(pupil.server, pupil.id, pupil.name), deed));
  expect(pupil.alert).toBe('');
  return pupil;
}

/** Two questions. Every third pupil misses the first, and some stop there. */
export async function playClimb(lesson, { midway = () => undefined } = {}) {
  const done = {};
  await lesson.start(CLIMB, { count: 2 });
  await Promise.all(lesson.pupils.map((pupil, index) => step(pupil, index % 3 ? 'right' : 'wrong')));
  await midway();
  await Promise.all(
    lesson.pupils.map(async (pupil, index) => {
      const [wrong, stops] = [index % 3 ? 0 : 1, index % 5 === 0];
      done[pupil.name] = { right: (stops ? 1 : 2) - wrong, wrong, unanswered: 0 };
      if (stops) return;
      await (await step(await pupil.reload(), 'right')).resend();
      if (wrong) await step(pupil, 'right');
    }),
  );
  await (await lesson.teacher.reload()).press('#end-game');
  return done;
}
