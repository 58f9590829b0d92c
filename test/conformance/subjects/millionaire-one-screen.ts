import { pick } from '../../../src/engine/random.js';
import { look } from '../../../src/games/millionaire/modes/one-screen/web/present.js';
import { LIFELINES } from '../../../src/games/millionaire/rules/lifelines.js';
import { isClosed } from '../../../src/quiz/team-question.js';
import { withOtherAnswer } from '../../support/kinds.js';
import { dealEveryKind, oneScreenSubject, questionMove } from '../one-screen-subject.js';

export default oneScreenSubject({
  look,
  terms: (random) => ({ questions: dealEveryKind(random), language: 'en', hasLifelines: true }),
  move: ({ terms, play }, random) =>
    random(8) === 0
      ? { kind: 'lifeline', lifeline: pick(LIFELINES, random) }
      : questionMove(terms.questions[play.number - 1], 'letters', random),
  /** The answer stays a secret after a miss too, for as long as another team may take the question. */
  withOtherSecret(show) {
    if (isClosed(show.play.question)) return null;
    return { ...show, terms: { ...show.terms, questions: show.terms.questions.map(withOtherAnswer) } };
  },
});
