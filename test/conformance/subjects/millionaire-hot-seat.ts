import { pick } from '../../../src/engine/random.js';
import { hotSeat } from '../../../src/games/millionaire/modes/hot-seat/rules/game.js';
import { isAsking } from '../../../src/games/millionaire/modes/hot-seat/rules/state.js';
import { present } from '../../../src/games/millionaire/modes/hot-seat/web/present.js';
import { LIFELINES } from '../../../src/games/millionaire/rules/lifelines.js';
import { cardsOf, withOtherAnswer } from '../../games/millionaire/banks.js';
import { classSubject, HOST, PUPILS } from '../class-subject.js';

const cards = cardsOf({ 1: 2, 3: 2 });
const KINDS = ['call', 'answer', 'answer', 'answer', 'lifeline', 'reveal', 'reveal', 'next', 'next'];

export default classSubject({
  rules: hotSeat,
  present,
  setup: () => ({ edition: 'edition', language: 'es' }),
  attempt: ({ shown, winnings }, random) => [
    pick([...PUPILS, HOST, HOST], random),
    {
      kind: winnings.length > 3 ? 'finish' : random(40) === 0 ? 'walk' : pick(KINDS, random),
      letter: random(3) === 0 ? pick([...'ABCDz'], random) : 'ABCD'[shown.at(-1)?.right ?? 0],
      lifeline: pick(LIFELINES, random),
      pupilId: pick([null, 'p1', 'nobody'], random),
      cards,
      question: shown.length - (random(10) === 0 ? 1 : 0),
    },
  ],
  /** The right option is a secret from everyone, and the votes too until the audience is asked. */
  withOtherSecret(play, viewer) {
    const { turn, shown } = play;
    if (!turn || !isAsking(turn)) return null;
    const { asked, lifelines } = turn.climb;
    const questions = turn.questions.map((dealt, index) => (index < asked - 1 ? dealt : withOtherAnswer(dealt)));
    const isVoteShown = lifelines.audience?.question === asked;
    const sheets = Object.entries(play.sheets).map(([id, sheet]) => {
      const isSecret = !isVoteShown && id !== viewer.id && id !== turn.pupilId && sheet.length === shown.length;
      return [id, isSecret ? sheet.slice(0, -1) + (sheet.endsWith('A') ? 'B' : 'A') : sheet];
    });
    return {
      ...play,
      shown: shown.with(-1, questions[asked - 1]),
      sheets: Object.fromEntries(sheets),
      turn: { ...turn, questions },
    };
  },
});
