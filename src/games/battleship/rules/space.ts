export const SMALLEST_SIZE = 5;
export const LARGEST_SIZE = 20;

/** The extent of a board: `size` squares along each axis. */
export interface Space {
  dimensions: 2 | 3;
  size: number;
}

/** Column, row and layer, from 0. In 2D the layer is always 0. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

/** A point on the board as one number, counting along rows and then through layers. */
export type Square = number;

export function layersOf({ dimensions, size }: Space): number {
  return dimensions === 3 ? size : 1;
}

export function countSquares({ dimensions, size }: Space): number {
  return size ** dimensions;
}

export function contains(space: Space, { x, y, z }: Point): boolean {
  return x >= 0 && y >= 0 && z >= 0 && x < space.size && y < space.size && z < layersOf(space);
}

export function squareAt({ size }: Space, { x, y, z }: Point): Square {
  return x + size * (y + size * z);
}

export function pointAt({ size }: Space, square: Square): Point {
  return { x: square % size, y: Math.floor(square / size) % size, z: Math.floor(square / size ** 2) };
}

export function pointText({ dimensions }: Space, { x, y, z }: Point): string {
  return `(${[x, y, z].slice(0, dimensions).join(', ')})`;
}

/** The squares themselves, and every other within 1 of them on each axis. */
export function neighbourhood(space: Space, squares: readonly Square[]): Square[] {
  const near = new Set<Square>();
  for (const square of squares) {
    const centre = pointAt(space, square);
    for (let z = centre.z - 1; z <= centre.z + 1; z++) {
      for (let y = centre.y - 1; y <= centre.y + 1; y++) {
        for (let x = centre.x - 1; x <= centre.x + 1; x++) {
          if (contains(space, { x, y, z })) near.add(squareAt(space, { x, y, z }));
        }
      }
    }
  }
  return [...near];
}
