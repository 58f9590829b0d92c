import type { Context } from '../../../../../engine/game.js';
import type { Random } from '../../../../../engine/random.js';
import type { BotName } from '../../../rules/bots/index.js';
import { deployAtRandom, isTurnOf, playBot } from '../../../rules/duel/moves.js';
import { newDuel, withSide } from '../../../rules/duel/state.js';
import { SIDES, type Side } from '../../../rules/sides.js';
import { passTurn } from './quiz.js';
import {
  asksQuestions,
  type Duellist,
  isAwaited,
  isDeserted,
  type Pairing,
  type Setup,
  withDuellist,
} from './state.js';

/** Where shots must be earned, a bot gets one question in this many wrong. */
const BOT_ERRS_ONE_IN: Record<BotName, number> = { easy: 2, medium: 3, hard: 6 };

export function newDuellist(pupilId: string | null, setup: Setup, { now, random }: Context): Duellist {
  const first = asksQuestions(setup) && !setup.isInOrder ? random(setup.log.questions.length) : 0;
  const isBot = pupilId === null;
  return { pupilId, isBot, shots: 0, sunk: 0, since: now, first, asked: 0, step: 'asking', hasPassed: false };
}

/** A pupil's duel with a bot, in which nothing has been fired or answered. */
function hasRoom({ duel, isExtra, seats: [pupil, rival] }: Pairing): boolean {
  return !isExtra && rival.pupilId === null && !pupil.isBot && pupil.asked === 0 && duel.shots.length === 0;
}

/** A pupil takes the bot's side in a duel that has not begun, or else gets a duel with a bot. */
export function pairPupil(setup: Setup, pairings: Pairing[], pupilId: string, context: Context): Pairing[] {
  const open = setup.isHomework ? undefined : pairings.find(hasRoom);
  const side = open ? 1 : 0;
  const { duel, seats } = open ?? { duel: newDuel(setup.space), seats: null };
  const cleared = { ...duel, fleets: withSide(duel.fleets, side, []), ready: withSide(duel.ready, side, false) };
  const duellist = newDuellist(pupilId, setup, context);
  const paired: Pairing = {
    duel: setup.placesAtRandom ? deployAtRandom(cleared, side, context.random) : cleared,
    seats: seats ? [seats[0], duellist] : [duellist, newDuellist(null, setup, context)],
  };
  return open ? pairings.with(pairings.indexOf(open), paired) : [...pairings, paired];
}

export function handToBot(pairing: Pairing, side: Side): Pairing {
  if (pairing.duel.ending || pairing.seats[side].isBot) return pairing;
  return withDuellist(pairing, side, { isBot: true, step: 'asking', owesTurn: false });
}

/** A bot stands in for a pupil who has left, and hands their side back when they return. */
export function withAttendance(pairing: Pairing, side: Side, isPresent: boolean): Pairing {
  const { isBot, hasLeft } = pairing.seats[side];
  if (pairing.duel.ending) return pairing;
  if (isPresent) return hasLeft ? withDuellist(pairing, side, { isBot: false, hasLeft: false }) : pairing;
  return isBot ? pairing : withDuellist(handToBot(pairing, side), side, { hasLeft: true });
}

function afterBot(setup: Setup, pairing: Pairing, side: Side, random: Random): Pairing {
  const { bot } = setup;
  const duel = pairing.duel.ready[side] ? pairing.duel : deployAtRandom(pairing.duel, side, random);
  const deployed = { ...pairing, duel };
  if (!isTurnOf(duel, side)) return deployed;
  if (asksQuestions(setup) && random(BOT_ERRS_ONE_IN[bot]) === 0) return passTurn(deployed, side);
  return withDuellist({ ...pairing, duel: playBot(duel, side, bot, random) }, side, { hasPassed: false });
}

/** Plays a bot's turns and passes those that are owed, until the duel waits for a pupil. */
function settle(setup: Setup, pairing: Pairing, random: Random): Pairing {
  const botSide = SIDES.find((side) => pairing.seats[side].isBot);
  const played = botSide === undefined ? pairing : afterBot(setup, pairing, botSide, random);
  const owing = SIDES.find((side) => played.seats[side].owesTurn && isTurnOf(played.duel, side));
  return owing === undefined ? played : settle(setup, passTurn(played, owing), random);
}

/** Lets a bot do what is due from it, and starts the clock of whoever has been given something to do since `before`. */
export function carryOn(setup: Setup, before: Pairing, after: Pairing, { now, random }: Context): Pairing {
  if (after.duel.ending || isDeserted(after)) return after;
  const played = settle(setup, after, random);
  return SIDES.filter((side) => isAwaited(played, side) && !isAwaited(before, side)).reduce(
    (pairing: Pairing, side) => withDuellist(pairing, side, { since: now }),
    played,
  );
}
