import type { Random } from '../../../../engine/random.js';

const MULTIPLIER = 0x5deece66dn;
const RANGE: number = 2 ** 31;

/** The draws of `new java.util.Random(seed).nextInt(below)`. They are easy to predict, so only for repeatable games. */
export function javaRandom(seed: bigint): Random {
  let state = BigInt.asUintN(48, seed ^ MULTIPLIER);
  const step = (): number => {
    state = BigInt.asUintN(48, state * MULTIPLIER + 11n);
    return Number(state >> 17n);
  };
  return (below: number): number => {
    const isPowerOfTwo = (below & (below - 1)) === 0;
    if (isPowerOfTwo) return Math.floor(step() / (RANGE / below));
    for (;;) {
      const bits = step();
      const rest = bits % below;
      if (bits - rest + below - 1 < RANGE) return rest;
    }
  };
}

/** Null unless the text is a signed 64-bit integer. */
export function readSeed(text: string): bigint | null {
  if (!/^[+-]?\d{1,100}$/.test(text)) return null;
  const seed = BigInt(text);
  return seed === BigInt.asIntN(64, seed) ? seed : null;
}
