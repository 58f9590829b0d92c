import { pick } from '../../../src/engine/random.js';
import { classClimb } from '../../../src/games/millionaire/modes/climb/rules/game.js';
import { ascentOf } from '../../../src/games/millionaire/modes/climb/rules/state.js';
import { present } from '../../../src/games/millionaire/modes/climb/web/present.js';
import { LIFELINES } from '../../../src/games/millionaire/rules/lifelines.js';
import { deal } from '../../../src/quiz/dealing.js';
import { cardsOf } from '../../games/millionaire/banks.js';
import { answering, withQuestions } from '../../support/answers.js';
import { withOtherAnswer } from '../../support/kinds.js';
import { classSubject, HOST, PUPILS } from '../class-subject.js';

export default classSubject({
  rules: classClimb,
  present,
  setup: (random) => ({
    questions: cardsOf({ none: pick([1, 3, 17], random) }).map((card) => deal(card, 'es', random)),
    language: 'es',
  }),
  attempt(play, random) {
    if (play.arrivals.length > 1 && random(10) === 0) return [HOST, { kind: 'finish' }];
    const actor = pick(PUPILS, random);
    const move = {
      kind: pick(['answer', 'answer', 'answer', 'next', 'next', 'next', 'lifeline', 'walk', 'finish'], random),
      form: answering(pick([...'ABCDz'], random)).form,
      lifeline: pick(LIFELINES, random),
      question: ascentOf(play, actor.id).climber.turn - (random(10) === 0 ? 1 : 0),
    };
    return [actor, move];
  },
  /** Every answer is a secret, except that of a question which this pupil has already met and has on show. */
  withOtherSecret(play, { id }) {
    const { question, answered, seed } = ascentOf(play, id).climber;
    const known = answered || seed !== undefined ? question : null;
    if (known !== null && play.log.questions.length === 1) return null;
    return withQuestions(play, (dealt, index) => (index === known ? dealt : withOtherAnswer(dealt)));
  },
});
