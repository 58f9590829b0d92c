import type { Random } from '../../../../engine/random.js';
import { Refusal } from '../../../../lib/refusal.js';
import { Board } from '../board.js';
import { BOTS, type BotName } from '../bots/index.js';
import type { Orientation } from '../craft.js';
import type { CraftName } from '../crafts/index.js';
import { fleetFor, randomFleet } from '../fleets.js';
import { messages } from '../messages.js';
import { type Placement, placementFromTail } from '../placement.js';
import { otherSide, type Side } from '../sides.js';
import { contains, type Point, pointAt, type Space, squareAt } from '../space.js';
import { nameInLayer } from '../square-names.js';
import { boardsOf, type Duel, withSide } from './state.js';

type Placing = { kind: 'place'; craft: CraftName; orientation: Orientation; tail: Point };
type Arranging = Placing | { kind: 'undo' | 'random' | 'ready' };
export type DuelMove = Arranging | { kind: 'fire'; target: Point } | { kind: 'resign' };

export function unplacedCrafts({ space, fleets }: Duel, side: Side): CraftName[] {
  return fleetFor(space).filter((name) => !fleets[side].some(({ craft }) => craft === name));
}

function withFleet(duel: Duel, side: Side, fleet: Placement[]): Duel {
  return { ...duel, fleets: withSide(duel.fleets, side, fleet) };
}

function refuseLayer({ dimensions, size }: Space, { z }: Point): Refusal | null {
  if (dimensions === 2 || (z >= 0 && z < size)) return null;
  return new Refusal(messages.say('noSuchLayer', { layer: z + 1, size }), 'square');
}

function place(duel: Duel, side: Side, { craft, orientation, tail }: Placing): Duel | Refusal {
  if (!unplacedCrafts(duel, side).includes(craft)) return new Refusal(messages.say('chooseCraft'));
  const placement = placementFromTail(craft, orientation, tail);
  const obstacle = new Board(duel.space, duel.fleets[side]).obstacleTo(placement);
  if (!obstacle) return withFleet(duel, side, [...duel.fleets[side], placement]);
  if (duel.space.dimensions === 2) return new Refusal(messages.say(obstacle.kind));
  // The craft in the way may be in another layer, where the player cannot see it.
  const where = { square: nameInLayer(obstacle.at), layer: obstacle.at.z + 1 };
  return refuseLayer(duel.space, tail) ?? new Refusal(messages.say(`${obstacle.kind}InLayer`, where));
}

function arrange(duel: Duel, side: Side, move: Arranging, random: Random): Duel | Refusal {
  if (duel.ready[side]) return move.kind === 'ready' ? duel : new Refusal(messages.say('fleetIsSet'));
  switch (move.kind) {
    case 'place':
      return place(duel, side, move);
    case 'undo':
      return duel.fleets[side].length === 0 ? duel : withFleet(duel, side, duel.fleets[side].slice(0, -1));
    case 'random':
      return withFleet(duel, side, randomFleet(duel.space, random));
    case 'ready':
      if (unplacedCrafts(duel, side).length > 0) return new Refusal(messages.say('placeAllFirst'));
      return { ...duel, ready: withSide(duel.ready, side, true) };
  }
}

export function isTurnOf({ ready, turn, ending }: Pick<Duel, 'ready' | 'turn' | 'ending'>, side: Side): boolean {
  return ready.every(Boolean) && turn === side && !ending;
}

function fire(duel: Duel, side: Side, target: Point): Duel | Refusal {
  if (!isTurnOf(duel, side)) return new Refusal(messages.say('notYourTurn'));
  if (!contains(duel.space, target))
    return refuseLayer(duel.space, target) ?? new Refusal(messages.say('offChart'), 'square');
  const square = squareAt(duel.space, target);
  const board = boardsOf(duel)[otherSide(side)];
  if (board.markAt(square) !== 'unseen') {
    const where = { square: nameInLayer(target), layer: target.z + 1 };
    return new Refusal(messages.say(duel.space.dimensions === 3 ? 'alreadySeenInLayer' : 'alreadySeen', where));
  }
  board.shoot(target);
  const ending: Duel['ending'] = board.isDefeated ? { cause: 'sunk', winner: side } : null;
  return { ...duel, shots: [...duel.shots, [side, square]], turn: otherSide(side), ending };
}

export function resign(duel: Duel, side: Side): Duel {
  return duel.ending ? duel : { ...duel, ending: { cause: 'resigned', winner: otherSide(side) } };
}

export function playDuel(duel: Duel, side: Side, move: DuelMove, random: Random): Duel | Refusal {
  if (duel.ending) return new Refusal(messages.say('gameIsOver'));
  if (move.kind === 'resign') return resign(duel, side);
  return move.kind === 'fire' ? fire(duel, side, move.target) : arrange(duel, side, move, random);
}

export function deployAtRandom(duel: Duel, side: Side, random: Random): Duel {
  return { ...withFleet(duel, side, randomFleet(duel.space, random)), ready: withSide(duel.ready, side, true) };
}

/** Lets a bot do whatever is due from its side: place its fleet, and fire if it is its turn. */
export function playBot(duel: Duel, side: Side, bot: BotName, random: Random): Duel {
  if (!duel.ready[side]) return playBot(deployAtRandom(duel, side, random), side, bot, random);
  if (!isTurnOf(duel, side)) return duel;
  const square = BOTS[bot](boardsOf(duel)[otherSide(side)].opponentView, random);
  const fired = fire(duel, side, pointAt(duel.space, square));
  if (fired instanceof Refusal) throw new Error(`The ${bot} bot broke the rules: ${fired.reason.in('en')}`);
  return fired;
}
