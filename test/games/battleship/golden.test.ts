import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { boardText } from '../../../src/games/battleship/terminal/board-text.js';
import { javaRandom } from '../../../src/games/battleship/terminal/players/java-random.js';
import { fullName } from '../../../src/games/battleship/terminal/scripted-game.js';
import { CASES, gameOf, golden, goldenGame, outputOf } from './support.js';

test.each(CASES)('$name is the game that Java plays', async (reference) => {
  const game = gameOf(reference);
  const lines = String(await outputOf(game, 'console')).split(/(?<=\n)/);
  const states = lines.filter((line) => !line.startsWith('Action by'));
  expect(String(game)).toBe(golden(`${reference.name}.final.txt`).replace(/\n$/, ''));
  const unveiled = game.boards.map((board) => boardText(board, 'owner')).join('\n\n');
  expect(unveiled).toBe(golden(`${reference.name}.unveiled.txt`).replace(/\n$/, ''));
  expect([game.shotCount, game.winner && fullName(game.winner)]).toEqual([reference.totalShots, reference.winner]);
  expect(createHash('sha256').update(states.join('')).digest('hex')).toBe(reference.transcriptSha256);
  expect(lines.length - states.length).toBe(reference.actionByLines);
});

test.each(['cut2d-07-p1-exit', 'ff2d-05-tiny', 'ff3d-05-tiny', 'rr2d-05-2'])(
  '%s prints byte for byte',
  async (name) => {
    expect(String(await outputOf(goldenGame(name), 'console'))).toBe(golden(`${name}.transcript.txt`));
  },
);

test('the generator draws as java.util.Random does', () => {
  const { fixedBound, mixedBounds } = JSON.parse(golden('java-random.json'));
  for (const { seed, bound, bounds, values } of [...fixedBound, ...mixedBounds]) {
    const draw = javaRandom(BigInt(seed));
    expect(values.map((_, index) => draw(bound ?? bounds[index]))).toEqual(values);
  }
});
