import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ORIENTATIONS } from '../../../src/games/battleship/rules/craft.js';
import { CRAFT_NAMES } from '../../../src/games/battleship/rules/crafts/index.js';
import {
  AdjacentError,
  OccupiedError,
  OffBoardError,
  OutsideError,
} from '../../../src/games/battleship/rules/errors.js';
import {
  CommandFileError,
  CoordinateCountError,
  NotAnIntegerError,
  UnknownCommandError,
  UnknownCraftError,
  UnknownOrientationError,
  WordCountError,
  WrongPhaseError,
} from '../../../src/games/battleship/terminal/errors.js';
import { decodeCommandFile } from '../../../src/games/battleship/terminal/players/command-file.js';
import { parseCommand } from '../../../src/games/battleship/terminal/players/commands.js';
import { FilePlayer } from '../../../src/games/battleship/terminal/players/file-player.js';
import { RandomPlayer } from '../../../src/games/battleship/terminal/players/random-player.js';
import { ScriptedGame } from '../../../src/games/battleship/terminal/scripted-game.js';
import { cube, flat, golden, outputOf, put } from './support.js';

const gameWith = (bytes) =>
  new ScriptedGame(flat(5), [
    new FilePlayer('Ana', decodeCommandFile('a.txt', Buffer.from(bytes))),
    new RandomPlayer('B', 1n),
  ]);
const play = async (bytes) => String(await outputOf(gameWith(bytes), 'console'));
const PLACED = 'put Destroyer EAST 0 0\nendput\n';

test.each([
  ['PUT Cruiser NORTH 0 0', 1, UnknownCommandError],
  ['put constructor NORTH 0 0', 1, UnknownCraftError],
  ['\n\nput Cruiser north 0 0', 3, UnknownOrientationError],
  ['put Cruiser NORTH 0', 1, WordCountError],
  ['endput now', 1, WordCountError],
  ['put Cruiser NORTH 0 1.5', 1, NotAnIntegerError],
  ['put Cruiser NORTH 0 0 0', 1, CoordinateCountError],
  ['shoot 0 0', 1, WrongPhaseError],
  [`${PLACED}endput`, 3, WrongPhaseError],
  [`${PLACED}put Cruiser NORTH 2 0`, 3, WrongPhaseError],
  ['put Cruiser NORTH 99999999999999999999 0', 1, OutsideError],
  ['put Cruiser NORTH 0 0\rput Cruiser EAST 0 0', 2, OccupiedError],
  ['put Cruiser NORTH 0 0\r\nput Cruiser NORTH 1 0', 2, AdjacentError],
  [`${PLACED}shoot 0 0\nshoot -1 0`, 4, OffBoardError],
])('%j fails at line %d', async (text, line, cause) => {
  const error = await play(text).catch((thrown) => thrown);
  expect(error.cause).toBeInstanceOf(cause);
  expect(error.message).toBe(`a.txt, line ${line}: ${error.cause.message}`);
  expect(error.reason.in('es')).toContain(`a.txt, línea ${line}: `);
});

test('an error changes neither count nor turn, and a line never reached does no harm', async () => {
  const game = gameWith(`${PLACED}shoot 0 0\nshoot 5 0`);
  await expect(outputOf(game, 'console')).rejects.toThrow(CommandFileError);
  expect([game.shotCount, game.turn]).toEqual([2, 0]);
  expect(await play(`${PLACED}exit\nnonsense`)).toBe(await play(PLACED));
});

test('a command reads the same however it is spaced and signed', () => {
  const gap = fc.stringMatching(/^[ \t]{1,4}$/);
  const number = fc.integer({ min: -30, max: 30 });
  const parts = [fc.constantFrom(...CRAFT_NAMES), fc.constantFrom(...ORIENTATIONS), fc.tuple(number, number, number)];
  fc.assert(
    fc.property(...parts, gap, fc.constantFrom('', '+', '0'), (craft, orientation, position, space, prefix) => {
      const numbers = position.map((value) => (value < 0 ? value : prefix + value));
      const placement = put(craft, orientation, ...position);
      const read = (...words) => parseCommand(['', ...words, ...numbers, ''].join(space), cube(10));
      expect(read('put', craft, orientation)).toEqual({ name: 'put', placement });
      expect(read('shoot')).toEqual({ name: 'shoot', target: placement.position });
    }),
  );
});

test('a file plays the same however it was saved', async () => {
  const lines = golden('commands/tiny-a.txt').trim().split('\n');
  const expected = await play(lines.join('\n'));
  const encoding = fc.constantFrom(
    (text) => Buffer.from(text),
    (text) => Buffer.from(text, 'utf16le'),
    (text) => Buffer.from(text, 'utf16le').swap16(),
  );
  const lineEnd = fc.constantFrom('\n', '\r\n', '\r', ' \n\n\t');
  await fc.assert(
    fc.asyncProperty(encoding, fc.constantFrom('', '\uFEFF', '\n'), lineEnd, async (encode, start, end) => {
      expect(await play(encode(start + lines.join(end)))).toBe(expected);
    }),
  );
});

test('any file either plays or fails with a short, printable line that says where', async () => {
  const word = fc.constantFrom('put', 'shoot', 'endput', 'exit', 'Cruiser', 'EAST', '1', '-7', '\n', '\x1b[2J');
  const text = fc.array(fc.oneof(word, word, fc.string({ unit: 'binary' }))).map((words) => words.join(' '));
  await fc.assert(
    fc.asyncProperty(fc.oneof(text, fc.uint8Array({ maxLength: 300 })), async (bytes) => {
      const outcome = await play(bytes).catch((error) => error.message);
      expect(outcome).toMatch(/^=== |^a\.txt, line \d+: \P{Cc}{10,200}$/u);
    }),
    { numRuns: 500 },
  );
});
