import { pick } from '../../../src/engine/random.js';
import { classBattleship } from '../../../src/games/battleship/modes/class/rules/game.js';
import { positionOf } from '../../../src/games/battleship/modes/class/rules/state.js';
import { present } from '../../../src/games/battleship/modes/class/web/present.js';
import { newLog } from '../../../src/quiz/answer-log.js';
import { deckOf } from '../../games/battleship/support.js';
import { answering, withQuestions } from '../../support/answers.js';
import { withOtherAnswer } from '../../support/kinds.js';
import { classSubject, HOST, PUPILS } from '../class-subject.js';
import { moveOf, withFleetMoved } from './battleship.js';

function attempt({ space }, random) {
  const pupil = pick(PUPILS, random);
  if (random(100) === 0) return [HOST, { kind: 'stand-in', pupilId: pupil.id }];
  const inDuel = moveOf({ duel: { space } }, pupil.id, random);
  const answer = { number: pick([null, null, 1], random), ...answering(random(4)) };
  const others = [answer, answer, { kind: 'continue' }, { kind: 'return' }, { kind: 'new-rival' }];
  return [pupil, inDuel.kind === 'join' || random(2) === 0 ? pick(others, random) : inDuel];
}

export default classSubject({
  rules: classBattleship,
  present,
  setup: (random) => ({
    space: pick(
      [
        { dimensions: 2, size: 7 },
        { dimensions: 3, size: 5 },
      ],
      random,
    ),
    bot: 'medium',
    placesAtRandom: random(2) === 0,
    log: newLog(deckOf(pick([0, 1, 3], random))),
    language: 'en',
  }),
  attempt,
  /** The rival's fleet, or for teacher and projector the first fleet; and the key to questions not yet answered. */
  withOtherSecret(play, viewer) {
    const { index = 0, side = 1 } = positionOf(play, viewer.id) ?? {};
    const pairing = play.pairings[index];
    const duel = pairing.duel.ending ? null : withFleetMoved(pairing.duel, 1 - side);
    const mayKnowKey = viewer.role === 'player' && pairing.seats[side].step === 'correcting';
    const { log } = mayKnowKey ? play : withQuestions(play, withOtherAnswer);
    return duel && { ...play, log, pairings: play.pairings.with(index, { ...pairing, duel }) };
  },
});
