import { isDeepStrictEqual } from 'node:util';
import { look } from '../../../src/games/battleship/modes/one-screen/web/present.js';
import { viewDuel } from '../../../src/games/battleship/rules/duel/view.js';
import { randomFleet } from '../../../src/games/battleship/rules/fleets.js';
import { isClosed } from '../../../src/quiz/team-question.js';
import { withOtherAnswer } from '../../support/kinds.js';
import { seeded } from '../../support/random.js';
import { dealEveryKind, oneScreenSubject, questionMove } from '../one-screen-subject.js';

const space = { dimensions: 2, size: 6 };
const FLEETS = Array.from({ length: 12 }, (_, seed) => randomFleet(space, seeded(seed + 100)));
const marksOf = (duel) => viewDuel(duel, null, false).boards[1].marks;

export default oneScreenSubject({
  look,
  terms: (random) => ({ space, questions: random(3) ? dealEveryKind(random) : [], language: 'en' }),
  move({ terms: { questions }, play }, random) {
    if (play.question) return questionMove(questions[play.round % questions.length], 'numbers', random);
    return random(4) ? { kind: 'fire', target: { x: random(7), y: random(6), z: 0 } } : { kind: 'continue' };
  },
  /** Another fleet that agrees with every shot so far, or else another answer to the open question. */
  withOtherSecret(show) {
    const { duel, question } = show.play;
    const other = FLEETS.map((fleet) => ({ ...duel, fleets: [[], fleet] })).find(
      (one) => !marksOf(one).includes('sunk') && isDeepStrictEqual(marksOf(one), marksOf(duel)),
    );
    if (other) return { ...show, play: { ...show.play, duel: other } };
    if (!question || isClosed(question)) return null;
    return { ...show, terms: { ...show.terms, questions: show.terms.questions.map(withOtherAnswer) } };
  },
});
