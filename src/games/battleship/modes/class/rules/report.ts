import type { GameReport } from '../../../../../school/rooms/class-game.js';
import { SIDES, type Side } from '../../../rules/sides.js';
import { messages } from './messages.js';
import { hasBegun, type Pairing, type Play, positionOf } from './state.js';

export function outcomeOf(
  { duel: { ending }, seats }: Pairing,
  side: Side,
): 'won' | 'lost' | 'drew' | 'playing' | 'leftToBot' {
  if (seats[side].isBot) return 'leftToBot';
  if (!ending) return 'playing';
  return ending.winner === null ? 'drew' : ending.winner === side ? 'won' : 'lost';
}

/** A pupil's score is how their first duel went, with the crafts that they sank in all. */
export function report(play: Play): GameReport {
  const scores = play.pairings
    .filter(({ isExtra }) => !isExtra)
    .flatMap((pairing) =>
      SIDES.flatMap((side) => {
        const { pupilId } = pairing.seats[side];
        if (pupilId === null || (play.isHomework && !hasBegun(pairing.seats[side]))) return [];
        const latest = positionOf(play, pupilId) ?? { pairing, side };
        return [[pupilId, messages.say(outcomeOf(pairing, side), { sunk: latest.pairing.seats[latest.side].sunk })]];
      }),
    );
  // The questions go round, so any of them may yet be asked again.
  return { log: play.log, scores: Object.fromEntries(scores), stillAsked: play.log.questions };
}
