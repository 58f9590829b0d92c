import type { CraftName } from './crafts/index.js';
import { AdjacentError, BoardSizeError, OccupiedError, OffBoardError, OutsideError } from './errors.js';
import { errorMessages } from './messages.js';
import { type Placement, pointsOf } from './placement.js';
import {
  contains,
  countSquares,
  LARGEST_SIZE,
  neighbourhood,
  type Point,
  pointAt,
  pointText,
  SMALLEST_SIZE,
  type Space,
  type Square,
  squareAt,
} from './space.js';

export type ShotResult = 'water' | 'hit' | 'destroyed' | 'alreadyHit';
/** What the opponent knows of a square. */
export type Mark = 'unseen' | 'water' | 'hit' | 'sunk';

/** All that the opponent knows of a board. */
export interface OpponentView {
  space: Space;
  marks: readonly Mark[];
  afloat: readonly CraftName[];
}

interface PlacedCraft {
  placement: Placement;
  squares: Square[];
  isAfloat: boolean;
}

/** The first thing wrong with a placement. */
interface Obstacle {
  kind: 'outside' | 'occupied' | 'adjacent';
  at: Point;
}

const PLACEMENT_ERRORS = { outside: OutsideError, occupied: OccupiedError, adjacent: AdjacentError };

export function checkTarget(space: Space, target: Point): void {
  if (!contains(space, target))
    throw new OffBoardError(errorMessages.say('offBoard', { point: pointText(space, target) }));
}

export class Board {
  readonly space: Space;
  readonly #crafts: PlacedCraft[] = [];
  readonly #craftBySquare = new Map<Square, PlacedCraft>();
  readonly #marks: Mark[];
  readonly #changes: Square[] = [];

  constructor(space: Space, fleet: readonly Placement[] = []) {
    if (!Number.isInteger(space.size) || space.size < SMALLEST_SIZE || space.size > LARGEST_SIZE) {
      throw new BoardSizeError(errorMessages.say('badSize', { least: SMALLEST_SIZE, most: LARGEST_SIZE }));
    }
    this.space = space;
    this.#marks = new Array<Mark>(countSquares(space)).fill('unseen');
    for (const placement of fleet) this.place(placement);
  }

  get crafts(): readonly PlacedCraft[] {
    return this.#crafts;
  }

  /** Every square whose mark has changed, in order, so that a picture of the board can catch up. */
  get changes(): readonly Square[] {
    return this.#changes;
  }

  get isDefeated(): boolean {
    return !this.#crafts.some((craft) => craft.isAfloat);
  }

  get opponentView(): OpponentView {
    const afloat = this.#crafts.filter((craft) => craft.isAfloat).map((craft) => craft.placement.craft);
    // The list is sorted so that it does not give away the order in which the crafts were placed.
    return { space: this.space, marks: this.#marks, afloat: afloat.sort() };
  }

  markAt(square: Square): Mark {
    return this.#marks[square] ?? 'unseen';
  }

  craftAt(square: Square): PlacedCraft | undefined {
    return this.#craftBySquare.get(square);
  }

  obstacleTo(placement: Placement): Obstacle | null {
    const outside = pointsOf(placement).find((point) => !contains(this.space, point));
    if (outside) return { kind: 'outside', at: outside };
    const squares = this.#squaresOf(placement);
    const isTaken = (square: Square): boolean => this.#craftBySquare.has(square);
    const occupied = squares.find(isTaken);
    if (occupied !== undefined) return { kind: 'occupied', at: pointAt(this.space, occupied) };
    const adjacent = neighbourhood(this.space, squares).find(isTaken);
    return adjacent === undefined ? null : { kind: 'adjacent', at: pointAt(this.space, adjacent) };
  }

  place(placement: Placement): void {
    const obstacle = this.obstacleTo(placement);
    if (obstacle) {
      const reason = errorMessages.say(obstacle.kind, { point: pointText(this.space, obstacle.at) });
      throw new PLACEMENT_ERRORS[obstacle.kind](reason);
    }
    const craft = { placement, squares: this.#squaresOf(placement), isAfloat: true };
    this.#crafts.push(craft);
    for (const square of craft.squares) this.#craftBySquare.set(square, craft);
  }

  shoot(target: Point): ShotResult {
    checkTarget(this.space, target);
    const square = squareAt(this.space, target);
    const craft = this.craftAt(square);
    if (craft && this.markAt(square) !== 'unseen') return 'alreadyHit';
    this.#mark(square, craft ? 'hit' : 'water');
    if (!craft) return 'water';
    if (craft.squares.some((own) => this.markAt(own) === 'unseen')) return 'hit';
    craft.isAfloat = false;
    for (const near of neighbourhood(this.space, craft.squares))
      this.#mark(near, this.craftAt(near) ? 'sunk' : 'water');
    return 'destroyed';
  }

  #squaresOf(placement: Placement): Square[] {
    return pointsOf(placement).map((point) => squareAt(this.space, point));
  }

  #mark(square: Square, mark: Mark): void {
    if (this.#marks[square] === mark) return;
    this.#marks[square] = mark;
    this.#changes.push(square);
  }
}
