import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pointsOf } from '../../../src/games/battleship/rules/placement.js';
import { squareAt } from '../../../src/games/battleship/rules/space.js';
import { squareName } from '../../../src/games/battleship/rules/square-names.js';
import { decodeCommandFile } from '../../../src/games/battleship/terminal/players/command-file.js';
import { makePlayer } from '../../../src/games/battleship/terminal/players/index.js';
import { ScriptedGame } from '../../../src/games/battleship/terminal/scripted-game.js';
import { VISUALISERS } from '../../../src/games/battleship/terminal/visualisers/index.js';
import { projectPath } from '../../../src/lib/project.js';
import { seeded } from '../../support/random.js';

export const GOLDEN = projectPath('test/games/battleship/golden');
export const golden = (name) => readFileSync(join(GOLDEN, name), 'utf8');
export const CASES = JSON.parse(golden('cases.json'));

export const flat = (size) => ({ dimensions: 2, size });
export const cube = (size) => ({ dimensions: 3, size });
export const at = (x, y, z = 0) => ({ x, y, z });
export const put = (craft, orientation, ...position) => ({ craft, orientation, position: at(...position) });

export function gameOf({ dimensions, size, player1, player2 }) {
  const readFile = (path) => decodeCommandFile(path, readFileSync(join(GOLDEN, path)));
  const players = [player1, player2].map(({ name, source }) =>
    makePlayer(name, source, { random: seeded(), readFile }),
  );
  return new ScriptedGame({ dimensions, size }, players);
}

export const goldenGame = (name) => gameOf(CASES.find((one) => one.name === name));

/** All that a visualiser writes for a game. */
export async function outputOf(game, visualiser, options = {}) {
  const chunks = [];
  await game.play(await VISUALISERS[visualiser].make(async (chunk) => void chunks.push(Buffer.from(chunk)), options));
  return Buffer.concat(chunks);
}

/** The names of the squares that a side's crafts cover, read from the store. */
export const craftSquares = (server, id, side) => squaresOf(server.stateOf('battleship', id).duel, side);

export function squaresOf({ space, fleets }, side) {
  return fleets[side].flatMap(pointsOf).map((point) => squareName(space, squareAt(space, point)));
}

/** Dealt questions whose right option is the second. */
export const deckOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    kind: 'choice',
    keepOrder: false,
    key: `q${index}`,
    text: `What is ${index} + 1?`,
    options: [index, index + 1, index + 2].map(String),
    right: 1,
    category: null,
    level: null,
    explanation: 'Count one more.',
    picture: null,
  }));
