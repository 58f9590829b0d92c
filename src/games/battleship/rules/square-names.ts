import { type Point, pointAt, type Space, type Square } from './space.js';

export function columnName(x: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + x);
}

/** A square's name as players say it, such as `B7`. */
export function nameInLayer({ x, y }: Point): string {
  return `${columnName(x)}${y + 1}`;
}

/** `B7`, or in 3D `B7-3` for the third layer. */
export function squareName(space: Space, square: Square): string {
  const point = pointAt(space, square);
  return space.dimensions === 3 ? `${nameInLayer(point)}-${point.z + 1}` : nameInLayer(point);
}

/** Reads `B7`, `b 7`, `7B` or `B7-3`, which may be off the board. Without a layer it is in `layer`. */
export function readSquareName(typed: string, layer: number): Point | null {
  const words = typed.toUpperCase().replace(/^\s*(\d{1,2})[\s,-]*([A-Z])/, '$2$1 ');
  const [, column, row, depth] = /^\s*([A-Z])[\s,-]*(\d{1,2})(?:[\s,./-]+(\d{1,2}))?\s*$/.exec(words) ?? [];
  if (!column) return null;
  return { x: column.charCodeAt(0) - 'A'.charCodeAt(0), y: Number(row) - 1, z: depth ? Number(depth) - 1 : layer };
}
