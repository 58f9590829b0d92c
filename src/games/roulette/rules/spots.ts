import { range } from '../../../lib/lists.js';

export const BET_KINDS = ['straight', 'parity', 'row', 'column'] as const;
export type BetKind = (typeof BET_KINDS)[number];

/** A square of the cloth: something to bet on. */
export interface Spot {
  kind: BetKind;
  target: string;
}

export const POCKETS = 37;

export const NUMBERS: number[] = range(POCKETS);

export const TARGETS: Record<BetKind, string[]> = {
  straight: NUMBERS.map(String),
  parity: ['even', 'odd'],
  row: range(12, 1).map(String),
  column: range(3, 1).map(String),
};

export const ODDS_NAMES = ['house', 'real'] as const;
export type OddsName = (typeof ODDS_NAMES)[number];

/** What a winning chip earns, beyond coming back. */
export const ODDS: Record<OddsName, Record<BetKind, number>> = {
  house: { straight: 36, parity: 2, row: 12, column: 3 },
  real: { straight: 35, parity: 1, row: 11, column: 2 },
};

export function wins({ kind, target }: Spot, number: number): boolean {
  if (kind === 'straight') return number === Number(target);
  if (number === 0) return false;
  if (kind === 'parity') return number % 2 === (target === 'odd' ? 1 : 0);
  return Number(target) === (kind === 'row' ? Math.ceil(number / 3) : ((number - 1) % 3) + 1);
}

export function winningNumbers(spot: Spot): number[] {
  return NUMBERS.filter((number) => wins(spot, number));
}

export function isSameSpot(one: Spot, other: Spot): boolean {
  return one.kind === other.kind && one.target === other.target;
}

/** What a bet brings back on a number: the stake and its winnings, or nothing. */
export function returnOn(bet: Spot & { chips: number }, number: number, odds: OddsName): number {
  return wins(bet, number) ? bet.chips * (ODDS[odds][bet.kind] + 1) : 0;
}

/** Every spot of a kind has the same chance and the same odds, so one of them can stand for all. */
export function typicalSpot(kind: BetKind): Spot {
  return { kind, target: kind === 'parity' ? 'odd' : '1' };
}

export function chanceOf(kind: BetKind): number {
  return winningNumbers(typicalSpot(kind)).length / POCKETS;
}

/** The average gain for each chip staked: -0.027 is a loss of 2.7%. */
export function expectedGain(spot: Spot, odds: OddsName): number {
  return (winningNumbers(spot).length * (ODDS[odds][spot.kind] + 1)) / POCKETS - 1;
}
