export const ORIENTATIONS = ['NORTH', 'EAST', 'SOUTH', 'WEST'] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

/** The side of the box that every craft is drawn in. */
export const BOX = 5;

interface Cell {
  x: number;
  y: number;
}

/** A craft in one orientation: its cells in the box, and the smallest rectangle around them. */
interface Shape {
  cells: Cell[];
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Craft {
  kind: 'ship' | 'aircraft';
  symbol: string;
  /** How many cells it has. */
  size: number;
  shapes: Record<Orientation, Shape>;
}

function shapeOf(rows: string[]): Shape {
  const cells = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [{ x, y }] : [])));
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  return { cells, left, top, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
}

/** `drawing` has four boxes side by side: north, east, south and west. */
export function defineCraft({ kind, symbol, drawing }: Pick<Craft, 'kind' | 'symbol'> & { drawing: string }): Craft {
  const lines = drawing.trim().split('\n');
  const box = (index: number): Shape => shapeOf(lines.map((line) => line.trim().split(/ +/)[index] ?? ''));
  const shapes = { NORTH: box(0), EAST: box(1), SOUTH: box(2), WEST: box(3) };
  return { kind, symbol, size: shapes.NORTH.cells.length, shapes };
}
