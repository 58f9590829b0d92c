import type { Mark } from '../../rules/board.js';
import { SIDES, type Side } from '../../rules/sides.js';
import { countSquares, layersOf, pointAt, type Space, type Square } from '../../rules/space.js';
import type { ScriptedGame } from '../scripted-game.js';

/** A GIF palette has a power of two of entries; the last is the transparent one. */
export const PALETTE: number[] = [0xc0c0c0, 0x0000ff, 0xff0000, 0xffc800, 0x404040, 0, 0, 0];
export const TRANSPARENT = 7;
const MARK_COLOURS: Record<Mark, number> = { unseen: 0, water: 1, hit: 2, sunk: 2 };
const LAYER_BAR = 3;
const DIVIDER = 4;

/** One flat square of the picture. */
export interface Tile {
  column: number;
  row: number;
  colour: number;
}

/** The picture's size in tiles. */
export function extentOf(space: Space): { columns: number; rows: number } {
  return { columns: layersOf(space) * (space.size + 1) - 1, rows: 2 * space.size + 1 };
}

export function tileOf({ space, boards }: ScriptedGame, side: Side, square: Square): Tile {
  const { x, y, z } = pointAt(space, square);
  const stride = space.size + 1;
  return { column: z * stride + x, row: side * stride + y, colour: MARK_COLOURS[boards[side].markAt(square)] };
}

export function allTiles(game: ScriptedGame): Tile[] {
  const { space } = game;
  const { columns, rows } = extentOf(space);
  const tiles: Tile[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = space.size; column < columns; column += space.size + 1) {
      tiles.push({ column, row, colour: LAYER_BAR });
    }
  }
  for (let column = 0; column < columns; column++) tiles.push({ column, row: space.size, colour: DIVIDER });
  for (const side of SIDES) {
    for (let square = 0; square < countSquares(space); square++) tiles.push(tileOf(game, side, square));
  }
  return tiles;
}

interface Patch {
  left: number;
  top: number;
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** The smallest rectangle of pixels that holds the tiles, transparent between them. With no tiles it is one pixel. */
export function patchOf(tiles: Tile[], square: number): Patch {
  if (tiles.length === 0) return { left: 0, top: 0, width: 1, height: 1, pixels: Uint8Array.of(TRANSPARENT) };
  const xs = tiles.map(({ column }) => column * square);
  const ys = tiles.map(({ row }) => row * square);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  const width = Math.max(...xs) + square - left;
  const height = Math.max(...ys) + square - top;
  const pixels = new Uint8Array(width * height).fill(TRANSPARENT);
  for (const { column, row, colour } of tiles) {
    for (let line = 0; line < square; line++) {
      const start = (row * square + line - top) * width + column * square - left;
      pixels.fill(colour, start, start + square);
    }
  }
  return { left, top, width, height, pixels };
}
