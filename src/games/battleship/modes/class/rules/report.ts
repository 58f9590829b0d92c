import type { GameReport } from '../../../../../school/rooms/class-game.js';
import { SIDES, type Side } from '../../../rules/sides.js';
import { messages } from './messages.js';
import { hasBegun, type Pairing, type Play } from './state.js';

export function outcomeOf(
  { duel: { ending }, seats }: Pairing,
  side: Side,
): 'won' | 'lost' | 'drew' | 'playing' | 'leftToBot' {
  if (seats[side].isBot) return 'leftToBot';
  if (!ending) return 'playing';
  return ending.winner === null ? 'drew' : ending.winner === side ? 'won' : 'lost';
}

export function report({ log, pairings, isHomework }: Play): GameReport {
  const scores = pairings.flatMap((pairing) =>
    SIDES.flatMap((side) => {
      const { pupilId, sunk } = pairing.seats[side];
      return pupilId === null || (isHomework && !hasBegun(pairing.seats[side]))
        ? []
        : [[pupilId, messages.say(outcomeOf(pairing, side), { sunk })]];
    }),
  );
  return { log, scores: Object.fromEntries(scores) };
}
