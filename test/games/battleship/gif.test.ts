import omggif from 'omggif';
import { expect, test } from 'vitest';
import { boardText } from '../../../src/games/battleship/terminal/board-text.js';
import { GifTooLargeError } from '../../../src/games/battleship/terminal/errors.js';
import { goldenGame, outputOf } from './support.js';

const COLOURS = { '?': 0xc0c0c0, ' ': 0x0000ff, '|': 0xffc800, '-': 0x404040 };

/** The pixels that the rules ask for, as RGBA. */
function expectedPixels(game, square) {
  const [top, bottom] = game.boards.map((board) => boardText(board, 'opponent').split('\n'));
  const pixels = [...top, '-'.repeat(top[0].length), ...bottom].flatMap((line) => {
    const row = [...line].flatMap((character) => Array(square).fill(COLOURS[character] ?? 0xff0000));
    return Array(square).fill(row).flat();
  });
  return Buffer.from(pixels.flatMap((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255, 255]));
}

test.each(['rr2d-05-1', 'ff3d-05-tiny'])('every frame of %s shows the boards as they then are', async (name) => {
  const gif = new omggif.GifReader(await outputOf(goldenGame(name), 'gif', { square: 3 }));
  const context = Buffer.alloc(gif.width * gif.height * 4);
  const game = goldenGame(name);
  game.start();
  do {
    gif.decodeAndBlitFrameRGBA(game.shotCount, context);
    expect(context.equals(expectedPixels(game, 3)), `frame ${game.shotCount}`).toBe(true);
    expect(gif.frameInfo(game.shotCount)).toMatchObject({ delay: 50, disposal: 1 });
  } while (game.step());
  expect([gif.numFrames(), gif.loopCount()]).toEqual([game.shotCount + 1, 0]);
});

test('it is at least ten times smaller than full frames, even ones as plain as the first', async () => {
  const bytes = await outputOf(goldenGame('handout-example'), 'gif', { square: 50 });
  const gif = new omggif.GifReader(bytes);
  expect([gif.width, gif.height]).toEqual([500, 1050]);
  expect(bytes.length * 10).toBeLessThan(gif.frameInfo(0).data_length * gif.numFrames());
});

test('an absurd size is refused with one that would do', async () => {
  const error = await outputOf(goldenGame('fr3d-20-file-wins'), 'gif', { square: 200 }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(GifTooLargeError);
  expect(error.message).toContain('--square 53 or less');
});
