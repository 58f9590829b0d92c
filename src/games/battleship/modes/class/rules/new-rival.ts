import type { Context } from '../../../../../engine/game.js';
import { deployAtRandom } from '../../../rules/duel/moves.js';
import { newDuel } from '../../../rules/duel/state.js';
import { otherSide } from '../../../rules/sides.js';
import { damageOf } from './damage.js';
import { newDuellist } from './pairing.js';
import type { Duellist, Pairing, Play, Position } from './state.js';

/** Every duel stays in the state, so the state needs a bound. */
const MOST_DUELS = 8;

export function mayHaveNewRival({ pairings, isOver, isHomework }: Play, { pairing, side }: Position): boolean {
  if (isOver || isHomework || !pairing.duel.ending) return false;
  const { pupilId } = pairing.seats[side];
  return pairings.filter(({ seats }) => seats.some((seat) => seat.pupilId === pupilId)).length < MOST_DUELS;
}

/** Another early finisher's duel with a bot, in which nothing has been sunk yet. */
function isOnOffer({ duel, isExtra, seats: [pupil, rival] }: Pairing, lastRivalId: string | null): boolean {
  const isAgainstBot = rival.pupilId === null && !pupil.isBot && pupil.pupilId !== lastRivalId;
  return isExtra === true && isAgainstBot && !duel.ending && damageOf(duel).every(({ sunk }) => sunk === 0);
}

/**
 * An early finisher takes over the fleet of a classmate's bot, or else gets a bot until a classmate does. Fleets are
 * placed at random, so that nobody waits.
 */
export function withNewRival(play: Play, { pairing, side }: Position, context: Context): Play {
  const { pupilId, first, asked, shots, sunk, shotsToSink = shots } = pairing.seats[side];
  const duellist: Duellist = { ...newDuellist(pupilId, play, context), first, asked, shots, sunk, shotsToSink };
  const offered = play.pairings.find((other) => isOnOffer(other, pairing.seats[otherSide(side)].pupilId));
  if (offered) {
    // It goes to the end of the list, where a pupil's latest duel is looked for.
    const taken: Pairing = { ...offered, seats: [offered.seats[0], duellist] };
    return { ...play, pairings: [...play.pairings.filter((other) => other !== offered), taken] };
  }
  const duel = deployAtRandom(deployAtRandom(newDuel(play.space), 0, context.random), 1, context.random);
  const fresh: Pairing = { duel, seats: [duellist, newDuellist(null, play, context)], isExtra: true };
  return { ...play, pairings: [...play.pairings, fresh] };
}
