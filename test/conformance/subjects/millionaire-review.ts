import { pick } from '../../../src/engine/random.js';
import { review, withDeal } from '../../../src/games/millionaire/modes/review/rules/game.js';
import { presentRound } from '../../../src/games/millionaire/modes/review/web/present-round.js';
import { deal } from '../../../src/quiz/dealing.js';
import { cardsOf } from '../../games/millionaire/banks.js';
import { answering, withQuestions } from '../../support/answers.js';
import { withOtherAnswer } from '../../support/kinds.js';
import { player } from '../../support/random.js';

const OCCASION = { day: '2027-03-01', games: 1, gamesOn: [], call: null };

/** A pupil's reviews never end, so this plays one round of them. */
export default {
  game: { ...review, start: (dealt, context) => withDeal(review.start(null, context), dealt, OCCASION, context) },
  endless: true,
  present: (seen, visit) => presentRound(seen, { ...visit, param: () => 'room' }),
  setup: (random) => ({
    cards: cardsOf({ none: 2 + random(4) }).map((card) => ({
      id: card.key,
      question: deal(card, 'es', random),
      language: 'es',
      stars: random(4),
      isDue: random(4) > 0,
    })),
    mastered: random(3),
    leftOver: random(3),
  }),
  attempt: ({ round }, random) => [
    player('p1'),
    {
      kind: pick(['answer', 'answer', 'next', 'next', 'lifeline'], random),
      form: answering(pick([...'ABCDz'], random)).form,
      lifeline: 'fifty',
      question: round.climber.turn - (random(10) === 0 ? 1 : 0),
    },
  ],
  viewers: () => [player('p1')],
  /** Every answer is a secret, except that of the question on show once it has been answered. */
  withOtherSecret(state) {
    const { question, answered } = state.round.climber;
    const other = (dealt, index) => (answered && index === question ? dealt : withOtherAnswer(dealt));
    return { ...state, round: withQuestions(state.round, other) };
  },
};
