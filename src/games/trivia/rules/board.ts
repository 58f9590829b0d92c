import { range } from '../../../lib/lists.js';

/** 0 is the hub, 1 to 42 the ring (clockwise from the top) and 43 to 72 the spokes (each from the hub outwards). */
export type Square = number;

export const HUB: Square = 0;
export const SPOKES = 6;
const SPOKE_LENGTH = 5;
/** A wedge square and the six that follow it. */
export const ARC_LENGTH = 7;
const RING_LENGTH: number = SPOKES * ARC_LENGTH;
const ROLL_AGAIN_STEPS: number[] = [2, 5];

export const SQUARES: Square[] = range(1 + RING_LENGTH + SPOKES * SPOKE_LENGTH);

/** `step` counts from the hub along a spoke, and clockwise from the spoke's wedge square on the ring. */
export interface Place {
  kind: 'hub' | 'spoke' | 'wedge' | 'ring' | 'again';
  spoke: number;
  step: number;
}

export function placeOf(square: Square): Place {
  if (square === HUB) return { kind: 'hub', spoke: 0, step: 0 };
  if (square > RING_LENGTH) {
    const index = square - RING_LENGTH - 1;
    return { kind: 'spoke', spoke: Math.floor(index / SPOKE_LENGTH), step: (index % SPOKE_LENGTH) + 1 };
  }
  const step = (square - 1) % ARC_LENGTH;
  const kind = step === 0 ? 'wedge' : ROLL_AGAIN_STEPS.includes(step) ? 'again' : 'ring';
  return { kind, spoke: Math.floor((square - 1) / ARC_LENGTH), step };
}

export function wedgeSquare(spoke: number): Square {
  return 1 + (spoke % SPOKES) * ARC_LENGTH;
}

function alongSpoke(spoke: number, step: number): Square {
  if (step === 0) return HUB;
  return step > SPOKE_LENGTH ? wedgeSquare(spoke) : RING_LENGTH + spoke * SPOKE_LENGTH + step;
}

export function neighboursOf(square: Square): Square[] {
  const { kind, spoke, step } = placeOf(square);
  if (kind === 'hub') return Array.from({ length: SPOKES }, (_, each) => alongSpoke(each, 1));
  if (kind === 'spoke') return [alongSpoke(spoke, step - 1), alongSpoke(spoke, step + 1)];
  const around = [(square % RING_LENGTH) + 1, ((square + RING_LENGTH - 2) % RING_LENGTH) + 1];
  return kind === 'wedge' ? [...around, alongSpoke(spoke, SPOKE_LENGTH)] : around;
}

/** The squares exactly `steps` away, by any way that never turns back. */
export function reachableFrom(start: Square, steps: number): Square[] {
  const walk = (square: Square, from: Square | null, left: number): Square[] =>
    left === 0 ? [square] : neighboursOf(square).flatMap((next) => (next === from ? [] : walk(next, square, left - 1)));
  return [...new Set(walk(start, null, steps))].sort((one, other) => one - other);
}

/** The wedge squares take the categories in turn; every other square takes the rarest that no neighbour has. */
function spread(count: number): Map<Square, number> {
  const painted = new Map<Square, number>();
  const uses = (category: number): number => [...painted.values()].filter((other) => other === category).length;
  for (let spoke = 0; spoke < SPOKES; spoke++) painted.set(wedgeSquare(spoke), spoke % count);
  for (const square of SQUARES.toReversed()) {
    const { kind, spoke } = placeOf(square);
    if (kind !== 'spoke' && kind !== 'ring') continue;
    const beside = neighboursOf(square).map((neighbour) => painted.get(neighbour));
    const [rarest = 0] = Array.from({ length: count }, (_, offset) => (spoke + offset) % count)
      .filter((category) => !beside.includes(category))
      .sort((one, other) => uses(one) - uses(other));
    painted.set(square, rarest);
  }
  return painted;
}

const spreads = new Map<number, Map<Square, number>>();

/** The square's category in a game of `count` categories; null for the hub and "roll again". */
export function categoryAt(square: Square, count: number): number | null {
  const painted = spreads.get(count) ?? spread(count);
  spreads.set(count, painted);
  return painted.get(square) ?? null;
}
