import { randomInt } from 'node:crypto';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { CommandError } from '../../../lib/command-error.js';
import { terminalLanguage } from '../../../lib/i18n/language.js';
import { BattleshipError } from '../rules/errors.js';
import { type CommandFile, decodeCommandFile } from './players/command-file.js';
import { makePlayer } from './players/index.js';
import type { ScriptedPlayer } from './players/player.js';
import { ScriptedGame, type Visualiser } from './scripted-game.js';
import { VISUALISERS, type VisualiserName } from './visualisers/index.js';
import { type Output, streamOutput } from './visualisers/output.js';

export interface Entrant {
  name: string;
  source: string;
}

export interface BattleshipOptions {
  dimensions: '2' | '3';
  size: number;
  player1: Entrant;
  player2: Entrant;
  visualiser: VisualiserName;
  output?: string;
  square: number;
}

const PROGRESS_EVERY_MS = 500;
const CLEAR_LINE = '\r\x1b[K';

function fileError(doing: string, error: unknown): CommandError {
  const errno = error instanceof Error && 'errno' in error ? Number(error.errno) : 0;
  return new CommandError(`cannot ${doing}: ${getSystemErrorMap().get(errno)?.[1] ?? String(error)}`);
}

function readFile(path: string): CommandFile {
  try {
    return decodeCommandFile(path, readFileSync(path));
  } catch (error) {
    throw fileError(`read ${path}`, error);
  }
}

function playerOf({ name, source }: Entrant): ScriptedPlayer {
  return makePlayer(name, source, { random: (below) => randomInt(below), readFile });
}

/** Shows the count of shots on a terminal, once the game has run for long enough to look stuck. */
function withProgress(visualiser: Visualiser, file: string): Visualiser {
  if (!process.stderr.isTTY) return visualiser;
  let toldAt = Date.now();
  return {
    show(game: ScriptedGame): Promise<void> {
      if (Date.now() - toldAt > PROGRESS_EVERY_MS) {
        process.stderr.write(`${CLEAR_LINE}Writing ${file}: shot ${game.shotCount}`);
        toldAt = Date.now();
      }
      return visualiser.show(game);
    },
    close(): Promise<void> {
      process.stderr.write(CLEAR_LINE);
      return visualiser.close();
    },
  };
}

async function playToFile(game: ScriptedGame, file: string, options: BattleshipOptions): Promise<void> {
  if ([options.player1, options.player2].some(({ source }) => resolve(source) === resolve(file))) {
    throw new CommandError(`${file} is a player's source; choose another --output`);
  }
  let descriptor: number | undefined;
  const output: Output = async (chunk) => {
    try {
      // The file is opened at the first write, so that a game which fails to start leaves an older file as it was.
      descriptor ??= openSync(file, 'w');
      writeFileSync(descriptor, chunk);
    } catch (error) {
      throw fileError(`write ${file}`, error);
    }
  };
  try {
    await game.play(withProgress(await VISUALISERS[options.visualiser].make(output, options), file));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

async function playToStandardOutput(game: ScriptedGame, options: BattleshipOptions): Promise<void> {
  try {
    await game.play(await VISUALISERS[options.visualiser].make(streamOutput(process.stdout), options));
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    // A reader such as `head` has seen enough. Windows calls that EOF.
    if (error.code !== 'EPIPE' && error.code !== 'EOF') throw fileError('write the game', error);
  }
}

export async function playBattleship(options: BattleshipOptions): Promise<void> {
  const { dimensions, size, player1, player2, visualiser } = options;
  const file = options.output ?? VISUALISERS[visualiser].defaultFile;
  try {
    const game = new ScriptedGame({ dimensions: dimensions === '3' ? 3 : 2, size }, [
      playerOf(player1),
      playerOf(player2),
    ]);
    await (file === null ? playToStandardOutput(game, options) : playToFile(game, file, options));
  } catch (error) {
    throw error instanceof BattleshipError ? new CommandError(error.reason.in(terminalLanguage())) : error;
  }
}
