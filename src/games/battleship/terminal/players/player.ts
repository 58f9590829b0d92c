import type { Board, Sighting } from '../../rules/board.js';
import type { Point } from '../../rules/space.js';

export interface Player {
  readonly name: string;
  /** Printed after the name, as in `Mary (PlayerRandom)`. */
  readonly kind: string;
  placeCrafts(board: Board): void;
  /** Null when it has no shot left. */
  nextShot(enemy: Sighting): Point | null;
}
