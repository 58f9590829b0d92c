import type { Board, OpponentView } from '../../rules/board.js';
import type { Point } from '../../rules/space.js';

export interface ScriptedPlayer {
  readonly name: string;
  /** Printed after the name, as in `Mary (PlayerRandom)`. */
  readonly kind: string;
  placeCrafts(board: Board): void;
  /** Returns null when the player has no shot left. */
  nextShot(enemy: OpponentView): Point | null;
}
