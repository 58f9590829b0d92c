import { pick } from '../../../src/engine/random.js';
import { hotSeat } from '../../../src/games/millionaire/modes/hot-seat/rules/game.js';
import { isAsking } from '../../../src/games/millionaire/modes/hot-seat/rules/state.js';
import { present } from '../../../src/games/millionaire/modes/hot-seat/web/present.js';
import { LIFELINES } from '../../../src/games/millionaire/rules/lifelines.js';
import { cardsOf } from '../../games/millionaire/banks.js';
import { answering, withQuestions } from '../../support/answers.js';
import { withOtherAnswer } from '../../support/kinds.js';
import { classSubject, HOST, PUPILS } from '../class-subject.js';

const cards = cardsOf({ 1: 2, 3: 2 });
const KINDS = ['call', 'answer', 'answer', 'answer', 'lifeline', 'reveal', 'reveal', 'next', 'next'];

export default classSubject({
  rules: hotSeat,
  present,
  setup: () => ({ edition: 'edition', language: 'es' }),
  attempt: ({ log, winnings }, random) => [
    pick([...PUPILS, HOST, HOST], random),
    {
      kind: winnings.length > 3 ? 'finish' : random(40) === 0 ? 'walk' : pick(KINDS, random),
      form: answering(random(3) === 0 ? pick([...'ABCDz'], random) : 'ABCD'[log.questions.at(-1)?.right ?? 0]).form,
      lifeline: pick(LIFELINES, random),
      pupilId: pick([null, 'p1', 'nobody'], random),
      cards,
      question: log.questions.length - (random(10) === 0 ? 1 : 0),
    },
  ],
  /** The right option is a secret from everyone, and the votes too until the audience is asked. */
  withOtherSecret(play, viewer) {
    const { turn } = play;
    if (!turn || !isAsking(turn)) return null;
    const { asked, lifelines } = turn.climb;
    const open = play.log.questions.length - 1;
    const climb = withQuestions(turn.climb, (dealt, index) => (index < asked - 1 ? dealt : withOtherAnswer(dealt)));
    const { questions } = withQuestions(play, (dealt, index) => (index === open ? withOtherAnswer(dealt) : dealt)).log;
    const isVoteShown = lifelines.audience?.question === asked;
    const answers = Object.entries(play.log.answers).map(([id, entries]) => {
      const [question, response, credit] = entries.at(-1);
      const isSecret = !isVoteShown && id !== viewer.id && id !== turn.pupilId && question === open;
      return [id, isSecret ? entries.with(-1, [question, Number(response === 0), 1 - credit]) : entries];
    });
    return { ...play, log: { questions, answers: Object.fromEntries(answers) }, turn: { ...turn, climb } };
  },
});
