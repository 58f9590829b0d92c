import { openQuestion } from '../../src/games/battleship/modes/class/rules/quiz.js';
import { positionOf } from '../../src/games/battleship/modes/class/rules/state.js';
import { questionOnShow } from '../../src/games/millionaire/modes/climb/rules/climber.js';
import { ascentOf } from '../../src/games/millionaire/modes/climb/rules/state.js';
import { newLog } from '../../src/quiz/answer-log.js';
import { deal } from '../../src/quiz/dealing.js';
import { formOf, MATHS, rightFields, wrongFields } from '../support/kinds.js';

/** Every kind, in each of the categories that Trivial's subjects play. */
const CARDS = [0, 1, 2, 3, 4, 5].flatMap((topic) =>
  Object.values(MATHS).map((question) => ({
    ...question,
    category: `Topic ${topic}`,
    key: `${question.kind}${topic}`,
  })),
);
const ONE_OF_EACH = CARDS.slice(0, Object.keys(MATHS).length);
const dealt = (random) => ONE_OF_EACH.map((card) => deal(card, 'en', random));

/** For each game that asks: how its forms name options, what its set-up deals, and the question that an actor faces. */
const ASKING = {
  millionaire: {
    names: 'letters',
    deck: () => ({ cards: ONE_OF_EACH }),
    questionFor: ({ climb }) => climb.log.questions[climb.asked - 1],
  },
  'millionaire-class': {
    names: 'letters',
    deck: (random) => ({ questions: dealt(random) }),
    questionFor: ({ play }) => play.log.questions[play.number - 1],
  },
  'millionaire-hot-seat': { names: 'letters', questionFor: ({ play }) => play.log.questions.at(-1) },
  'millionaire-climb': {
    names: 'letters',
    deck: (random) => ({ questions: dealt(random) }),
    questionFor: ({ play }, { id }) => questionOnShow(ascentOf(play, id)),
  },
  trivia: { names: 'numbers', questionFor: ({ contest }) => contest.log.questions.at(-1) },
  'trivia-class': { names: 'numbers', questionFor: ({ play }) => play.contest.log.questions.at(-1) },
  'battleship-class': {
    names: 'numbers',
    deck: (random) => ({ log: newLog(dealt(random)) }),
    questionFor({ play }, { id }) {
      const position = positionOf(play, id);
      return position && openQuestion(play.log, position.pairing, position.side);
    },
  },
};

/** What an actor types when they answer wrongly. */
export const slipOf = ({ id }) => `slip-of-${id || 'host'}`;

/** The subject again with a bank of every kind, or nothing if it asks no questions. */
export function withEveryKind(subject) {
  const asking = ASKING[subject.game.id];
  if (!asking) return [];
  const { names, deck = () => ({}), questionFor } = asking;
  return {
    ...subject,
    variant: ', with every kind',
    questionFor,
    setup(random) {
      const usual = subject.setup(random);
      return usual.room ? { ...usual, setup: { ...usual.setup, ...deck(random) } } : { ...usual, ...deck(random) };
    },
    attempt(state, random) {
      const [actor, move] = subject.attempt(state, random);
      const question = questionFor(state, actor);
      if (move.kind !== 'answer' || !question) return [actor, { ...move, cards: CARDS }];
      const fields = random(5) > 0 ? rightFields(question, names) : wrongFields(question, names, slipOf(actor));
      return [actor, { ...move, form: formOf(random(20) > 0 ? fields : {}) }];
    },
  };
}
