import { pick } from '../../../src/engine/random.js';
import { classQuiz } from '../../../src/games/millionaire/modes/class/rules/game.js';
import { present } from '../../../src/games/millionaire/modes/class/web/present.js';
import { LIFELINES } from '../../../src/games/millionaire/rules/lifelines.js';
import { deal } from '../../../src/quiz/dealing.js';
import { cardsOf } from '../../games/millionaire/banks.js';
import { answering, withQuestions } from '../../support/answers.js';
import { withOtherAnswer } from '../../support/kinds.js';
import { classSubject, HOST, PUPILS } from '../class-subject.js';

export default classSubject({
  rules: classQuiz,
  present,
  setup: (random) => ({
    questions: cardsOf({ none: 1 + random(6) }).map((card) => deal(card, 'es', random)),
    language: 'es',
    seconds: pick([null, 20], random),
    ...pick([{}, { times: {} }, { withoutRanking: true }, { target: 55 }], random),
  }),
  attempt: (play, random) => [
    pick([...PUPILS, HOST], random),
    {
      kind: pick(['answer', 'answer', 'lifeline', 'reveal', 'next', 'walk'], random),
      form: answering(pick([...'ABCDz'], random)).form,
      lifeline: pick(LIFELINES, random),
      question: play.number - (random(10) === 0 ? 1 : 0),
    },
  ],
  /** The right option is a secret from everyone until it is revealed. */
  withOtherSecret(play) {
    if (play.phase === 'revealed' || play.phase === 'over') return null;
    return withQuestions(play, (dealt, index) => (index < play.number - 1 ? dealt : withOtherAnswer(dealt)));
  },
});
