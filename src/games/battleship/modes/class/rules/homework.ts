import type { HomeworkProgress } from '../../../../../school/rooms/class-game.js';
import { fleetFor } from '../../../rules/fleets.js';
import { messages } from './messages.js';
import { outcomeOf } from './report.js';
import { hasBegun, type Play, positionOf } from './state.js';

/** A pupil has finished once their duel is won or lost, but not if the closing cut it short. */
export function progress(play: Play, pupilId: string): HomeworkProgress {
  const outOf = fleetFor(play.space).length;
  const position = positionOf(play, pupilId);
  if (!position) return { stage: 'notBegun', done: 0, outOf, score: messages.say('playing', { sunk: 0 }) };
  const { pairing, side } = position;
  const { ending } = pairing.duel;
  const { sunk } = pairing.seats[side];
  const stage =
    ending && ending.cause !== 'stopped' ? 'finished' : hasBegun(pairing.seats[side]) ? 'underWay' : 'notBegun';
  return { stage, done: sunk, outOf, score: messages.say(outcomeOf(pairing, side), { sunk }) };
}

export function reopen(play: Play): Play {
  const pairings = play.pairings.map((pairing) =>
    pairing.duel.ending?.cause === 'stopped' ? { ...pairing, duel: { ...pairing.duel, ending: null } } : pairing,
  );
  return { ...play, pairings, isOver: false };
}
