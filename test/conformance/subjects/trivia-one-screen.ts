import { look } from '../../../src/games/trivia/modes/one-screen/web/present.js';
import { isClosed } from '../../../src/quiz/team-question.js';
import { termsOf } from '../../games/trivia/fixtures.js';
import { withQuestions } from '../../support/answers.js';
import { withOtherAnswer } from '../../support/kinds.js';
import { EVERY_KIND, oneScreenSubject, questionMove } from '../one-screen-subject.js';
import { turnMove } from './trivia.js';

const cards = [0, 1, 2].flatMap((topic) =>
  EVERY_KIND.map((card) => ({ ...card, category: `Topic ${topic}`, key: card.key + topic })),
);

export default oneScreenSubject({
  look,
  terms: (random) => termsOf(2 + random(2), { length: 'short', seconds: null }),
  move: ({ play: { contest, question } }, random) =>
    question ? questionMove(contest.log.questions.at(-1), 'numbers', random) : { ...turnMove(contest, random), cards },
  withOtherSecret(show) {
    const { contest, question } = show.play;
    if (!question || isClosed(question)) return null;
    return { ...show, play: { ...show.play, contest: withQuestions(contest, withOtherAnswer) } };
  },
});
