import type { Orientation } from './craft.js';
import { CRAFTS, type CraftName } from './crafts/index.js';
import type { Point } from './space.js';

export interface Placement {
  craft: CraftName;
  orientation: Orientation;
  /** The top-left corner of the craft's box, which may be off the board. */
  position: Point;
}

export function pointsOf({ craft, orientation, position }: Placement): Point[] {
  const { cells } = CRAFTS[craft].shapes[orientation];
  return cells.map(({ x, y }) => ({ x: position.x + x, y: position.y + y, z: position.z }));
}

/** The craft with its stern or tail on `tail`, pointing the way of `orientation`. */
export function placementFromTail(craft: CraftName, orientation: Orientation, tail: Point): Placement {
  const { left, top, width, height } = CRAFTS[craft].shapes[orientation];
  const x = left + (width - 1) * { NORTH: 0.5, EAST: 0, SOUTH: 0.5, WEST: 1 }[orientation];
  const y = top + (height - 1) * { NORTH: 1, EAST: 0.5, SOUTH: 0, WEST: 0.5 }[orientation];
  return { craft, orientation, position: { x: tail.x - Math.floor(x), y: tail.y - Math.floor(y), z: tail.z } };
}
