import { expect } from 'vitest';
import { positionOf } from '../../../src/games/battleship/modes/class/rules/state.js';
import { squaresOf } from './support.js';

export const playOf = ({ teacher }) => teacher.server.stateOf('battleship-class', teacher.id).play;

/** What a pupil would love to know, read from the store: their side, the right option and where the enemy lies. */
export function secretsOf({ teacher }, name) {
  const { play, pupils } = teacher.server.stateOf('battleship-class', teacher.id);
  const { pairing, side } = positionOf(play, pupils.find((pupil) => pupil.name === name).personId);
  const seat = pairing.seats[side];
  const question = play.log.questions[(seat.first + seat.asked) % play.log.questions.length];
  return { side, seat, question, targets: squaresOf(pairing.duel, 1 - side) };
}

/** Two rounds of turns with a bank, some of them lost to wrong answers, and then the bell. */
export async function playInClass(lesson, { midway }) {
  const { teacher, pupils } = lesson;
  await lesson.start('battleship-class', { bank: 'en', size: 5, fleets: 'random', bot: 'easy' });
  const did = Object.fromEntries(pupils.map(({ name }) => [name, { right: 0, wrong: 0, unanswered: 0 }]));

  async function takeTurn(pupil, round) {
    const index = pupils.indexOf(pupil);
    const { question, targets } = secretsOf(lesson, pupil.name);
    const isRight = (index + round) % 3 !== 0;
    await pupil.reload();
    await pupil.press(`[name=answer][value="${(question.right + (isRight ? 0 : 1)) % question.options.length}"]`);
    if (index % 4 === round) await pupil.resend();
    await pupil.press(isRight ? `#sea-${targets[round]} button` : '#continue');
    if (index % 5 === round) await pupil.resend();
    expect(pupil.alert).toBe('');
    did[pupil.name][isRight ? 'right' : 'wrong']++;
  }

  const sides = [0, 1].map((side) => pupils.filter(({ name }) => secretsOf(lesson, name).side === side));
  for (const round of [0, 1]) {
    for (const side of sides) await Promise.all(side.map((pupil) => takeTurn(pupil, round)));
    if (round === 0) await midway();
  }
  await (await teacher.reload()).press('#end-game');
  await lesson.reload();
  return did;
}
