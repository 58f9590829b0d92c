import { pick } from '../../../src/engine/random.js';
import { reachableFrom } from '../../../src/games/trivia/rules/board.js';
import { latest } from '../../../src/games/trivia/rules/contest.js';
import { trivia } from '../../../src/games/trivia/rules/game.js';
import { presentGame } from '../../../src/games/trivia/web/present.js';
import { CARDS, person, termsOf } from '../../games/trivia/fixtures.js';
import { answering, withQuestions } from '../../support/answers.js';
import { withOtherAnswer } from '../../support/kinds.js';
import { player } from '../../support/random.js';

export function turnMove({ phase, tokens, turn, die, log }, random) {
  if (phase.kind === 'move')
    return { kind: 'move', square: pick(reachableFrom(tokens[turn].square, die.face), random) };
  if (phase.kind === 'category') return { kind: 'category', category: random(6) };
  if (phase.kind === 'question') return answering(random(2) ? log.questions.at(-1).right : random(5));
  return { kind: phase.kind === 'roll' ? 'roll' : 'continue' };
}

export default {
  game: trivia,
  present: presentGame,
  setup: (random) => ({
    owner: 'ana',
    code: 'cdfhjkm',
    people: ['Ana', 'Ben'].map(person),
    guests: random(3),
    terms: termsOf(2 + random(5), { length: pick(['full', 'short'], random), seconds: pick([30, null], random) }),
  }),
  attempt({ seats, contest }, random) {
    if (seats.length < contest.tokens.length) {
      return [player('guest'), { kind: 'sit', person: person(pick(['Ana', 'Cleo', 'Dan'], random)) }];
    }
    const by = player(random(10) === 0 ? 'stranger' : seats[contest.turn].holder);
    if (random(400) === 0) return [by, { kind: 'resign', seat: contest.turn }];
    const move = random(40) === 0 ? { kind: 'skip' } : turnMove(contest, random);
    return [by, { ...move, step: contest.step, cards: CARDS }];
  },
  viewers: () => [player('ana'), player('guest'), { id: 'stranger', role: 'spectator' }],
  withOtherSecret(state) {
    const { contest } = state;
    if (contest.phase.kind !== 'question') return null;
    return {
      ...state,
      contest: withQuestions(contest, (dealt, index) => (index === latest(contest) ? withOtherAnswer(dealt) : dealt)),
    };
  },
};
