import { pick } from '../../src/engine/random.js';
import { deal } from '../../src/quiz/dealing.js';
import { oneScreenRules } from '../../src/school/rooms/one-screen/game.js';
import { presentShow } from '../../src/school/rooms/one-screen/present.js';
import { formOf, MATHS, rightFields, wrongFields } from '../support/kinds.js';
import { classSubject, HOST, PUPILS } from './class-subject.js';

export const EVERY_KIND = Object.entries(MATHS).map(([key, question]) => ({ ...question, key }));
export const dealEveryKind = (random) => EVERY_KIND.map((card) => deal(card, 'en', random));

/** Anything that the teacher might do with a team's question. */
export function questionMove(dealt, names, random) {
  if (random(2) === 0) return { kind: pick(['continue', 'continue', 'continue', 'pass', 'reveal', 'accept'], random) };
  return { kind: 'answer', form: formOf(random(2) ? rightFields(dealt, names) : wrongFields(dealt, names, 'other')) };
}

/** A subject from a game on one screen, with one to six teams. Presses are now and then undone, stale or a pupil's. */
export function oneScreenSubject({ look, terms, move, ...rest }) {
  return classSubject({
    ...rest,
    rules: oneScreenRules(look.rules),
    present: (match, visit) => presentShow(look, match, visit),
    setup: (random) => ({ terms: terms(random), teams: 1 + random(6), seconds: pick([null, 20], random) }),
    attempt: (show, random) => [
      random(20) === 0 ? PUPILS[0] : HOST,
      {
        step: show.step - Number(random(20) === 0),
        ...(random(30) === 0 ? { command: 'undo' } : { move: move(show, random) }),
      },
    ],
  });
}
