import type { Board, Mark } from '../board.js';
import { CRAFT_NAMES, type CraftName } from '../crafts/index.js';
import type { Placement } from '../placement.js';
import { otherSide, type Pair, type Side } from '../sides.js';
import type { Space, Square } from '../space.js';
import { unplacedCrafts } from './moves.js';
import { boardsOf, type Duel, type Ending } from './state.js';

export interface ShotView {
  square: Square;
  result: Exclude<Mark, 'unseen'> | 'repeated';
  /** The craft, once it has sunk. */
  wreck: CraftName | null;
}

/** One side's board, as far as the viewer may know it. */
export interface BoardView {
  marks: readonly Mark[];
  /** Only the crafts whose place the viewer may know. */
  crafts: { placement: Placement; isAfloat: boolean }[];
  fleet: { craft: CraftName; afloat: number; total: number }[];
  /** The last shot that fell here. */
  lastShot: ShotView | null;
}

export interface DuelView {
  space: Space;
  /** The viewer's side; null for an onlooker. */
  side: Side | null;
  ready: Pair<boolean>;
  turn: Side;
  ending: Ending | null;
  shotCount: number;
  unplaced: CraftName[];
  boards: Pair<BoardView>;
}

function countFleet({ crafts }: Board): BoardView['fleet'] {
  return CRAFT_NAMES.flatMap((craft) => {
    const same = crafts.filter(({ placement }) => placement.craft === craft);
    return same.length > 0 ? { craft, afloat: same.filter(({ isAfloat }) => isAfloat).length, total: same.length } : [];
  });
}

/** The last of the shots at a board. Only a script can fire at the same square twice. */
function lastShotAt(board: Board, targets: Square[]): ShotView | null {
  const square = targets.at(-1);
  if (square === undefined) return null;
  if (targets.indexOf(square) < targets.length - 1) return { square, result: 'repeated', wreck: null };
  const craft = board.craftAt(square);
  if (!craft) return { square, result: 'water', wreck: null };
  return { square, result: craft.isAfloat ? 'hit' : 'sunk', wreck: craft.isAfloat ? null : craft.placement.craft };
}

/** A fleet is shown to its own side, and to everyone once the duel is over or when it is `unveiled`. */
export function viewDuel(duel: Duel, side: Side | null, unveiled: boolean = duel.ending !== null): DuelView {
  const { space, ready, turn, ending, shots } = duel;
  const boards = boardsOf(duel);
  const viewBoard = (owner: Side): BoardView => {
    const board = boards[owner];
    const known = board.crafts.filter(({ isAfloat }) => !isAfloat || unveiled || owner === side);
    const targets = shots.filter(([by]) => by === otherSide(owner)).map(([, square]) => square);
    return {
      marks: board.opponentView.marks,
      crafts: known.map(({ placement, isAfloat }) => ({ placement, isAfloat })),
      fleet: ready[owner] ? countFleet(board) : [],
      lastShot: lastShotAt(board, targets),
    };
  };
  const unplaced = side === null ? [] : unplacedCrafts(duel, side);
  return { space, side, ready, turn, ending, shotCount: shots.length, unplaced, boards: [viewBoard(0), viewBoard(1)] };
}
