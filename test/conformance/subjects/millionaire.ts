import { pick } from '../../../src/engine/random.js';
import { CONTESTANT } from '../../../src/games/millionaire/rules/climb.js';
import { millionaire } from '../../../src/games/millionaire/rules/game.js';
import { LIFELINES } from '../../../src/games/millionaire/rules/lifelines.js';
import { presentGame } from '../../../src/games/millionaire/web/present.js';
import { answersBy } from '../../../src/quiz/answer-log.js';
import { cardsOf } from '../../games/millionaire/banks.js';
import { answering, withQuestions } from '../../support/answers.js';
import { withOtherAnswer } from '../../support/kinds.js';
import { player } from '../../support/random.js';

function moveFor({ climb }, random) {
  const roll = random(100);
  if (roll < 40) return { kind: 'next' };
  if (roll < 55) return { kind: 'lifeline', lifeline: pick(LIFELINES, random) };
  if (roll < 57) return { kind: 'walk' };
  const right = 'ABCDEF'[climb.log.questions[climb.asked - 1]?.right ?? 0];
  return answering(roll < 65 ? pick([...'abz7', ''], random) : right);
}

export default {
  game: millionaire,
  present: presentGame,
  setup: (random) => ({
    playerId: 'ana',
    person: { personId: 'ana-1', name: 'Ana' },
    choices: { bank: 'es', hardest: 1 + random(3), tricky: random(2) === 0 },
    cards: cardsOf(pick([{ 1: 6, 2: 6, 3: 6 }, { none: 4 }], random)),
    language: 'es',
    seen: [],
  }),
  attempt: (state, random) => [
    player(random(20) === 0 ? 'stranger' : 'ana'),
    { ...moveFor(state, random), question: state.climb.asked - (random(10) === 0 ? 1 : 0) },
  ],
  viewers: () => [player('ana')],
  withOtherSecret(state) {
    if (millionaire.isOver(state)) return null;
    const { log, asked } = state.climb;
    const climb = withQuestions(state.climb, (dealt, index) => {
      if (index < answersBy(log, CONTESTANT).length) return dealt;
      const text = index < asked ? dealt.text : 'Another question?';
      return { ...withOtherAnswer(dealt), text };
    });
    return { ...state, climb };
  },
};
