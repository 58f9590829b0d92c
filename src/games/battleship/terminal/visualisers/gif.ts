import omggif, { type GifWriter } from 'omggif';
import { errorMessages } from '../../rules/messages.js';
import { type Pair, SIDES } from '../../rules/sides.js';
import type { Space } from '../../rules/space.js';
import { GifTooLargeError } from '../errors.js';
import type { ScriptedGame, Visualiser } from '../scripted-game.js';
import { allTiles, extentOf, PALETTE, patchOf, type Tile, TRANSPARENT, tileOf } from './gif-picture.js';
import type { Output, VisualiserOptions } from './output.js';

declare module 'omggif' {
  interface GifWriter {
    /** The published types ask for a plain array, which would take eight times the memory. */
    addFrame(x: number, y: number, width: number, height: number, pixels: Uint8Array, options: FrameOptions): number;
  }
}

/** This allows the largest board at the default square size, which has 43 million pixels. */
const MOST_PIXELS = 50_000_000;
/** Each frame lasts half a second, and is drawn over the one before. */
const FRAME = { delay: 50, disposal: 1, transparent: TRANSPARENT };
const HEADER_BYTES = 1024;

/** Writes each frame as it comes, with only the squares that changed. */
export class GifVisualiser implements Visualiser {
  readonly #output: Output;
  readonly #square: number;
  #buffer: Uint8Array = new Uint8Array();
  #writer: GifWriter | undefined;
  /** How many of each board's changes have been drawn. */
  #drawn: Pair<number> = [0, 0];

  constructor(output: Output, { square }: VisualiserOptions) {
    this.#output = output;
    this.#square = square;
  }

  async show(game: ScriptedGame): Promise<void> {
    const tiles = this.#writer ? this.#changedTiles(game) : allTiles(game);
    this.#writer ??= this.#open(game.space);
    this.#drawn = [game.boards[0].changes.length, game.boards[1].changes.length];
    const { left, top, width, height, pixels } = patchOf(tiles, this.#square);
    const length = this.#writer.addFrame(left, top, width, height, pixels, FRAME);
    this.#writer.setOutputBufferPosition(0);
    await this.#output(this.#buffer.slice(0, length));
  }

  async close(): Promise<void> {
    if (this.#writer) await this.#output(this.#buffer.slice(0, this.#writer.end()));
  }

  #open(space: Space): GifWriter {
    const { columns, rows } = extentOf(space);
    const [width, height] = [columns * this.#square, rows * this.#square];
    if (width * height > MOST_PIXELS) {
      const most = Math.floor(Math.sqrt(MOST_PIXELS / (columns * rows)));
      throw new GifTooLargeError(errorMessages.say('gifTooLarge', { width, height, most }));
    }
    // At worst a pixel takes one 12-bit code.
    this.#buffer = new Uint8Array(HEADER_BYTES + 2 * width * height);
    return new omggif.GifWriter(this.#buffer, width, height, { palette: PALETTE, loop: 0 });
  }

  #changedTiles(game: ScriptedGame): Tile[] {
    return SIDES.flatMap((side) =>
      game.boards[side].changes.slice(this.#drawn[side]).map((square) => tileOf(game, side, square)),
    );
  }
}
