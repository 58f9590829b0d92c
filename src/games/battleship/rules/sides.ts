import type { Board } from './board.js';

export type Side = 0 | 1;
export type Pair<T> = [T, T];
export const SIDES: Pair<Side> = [0, 1];

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function winnerOf([first, second]: Pair<Board>): Side | null {
  return first.isDefeated ? 1 : second.isDefeated ? 0 : null;
}
