import type { Random } from '../../../../engine/random.js';
import { BOT_NAMES, isBotName } from '../../rules/bots/index.js';
import { errorMessages } from '../../rules/messages.js';
import { UnknownSourceError } from '../errors.js';
import { BotPlayer } from './bot-player.js';
import type { CommandFile } from './command-file.js';
import { quoted } from './commands.js';
import { FilePlayer } from './file-player.js';
import { readSeed } from './java-random.js';
import type { ScriptedPlayer } from './player.js';
import { RandomPlayer } from './random-player.js';

interface Dependencies {
  random: Random;
  readFile(path: string): CommandFile;
}

/** Returns null if the source is meant for another kind of player. */
type PlayerMaker = (name: string, source: string, dependencies: Dependencies) => ScriptedPlayer | null;

const PLAYERS: Record<string, PlayerMaker> = {
  file: (name, source, { readFile }) => (/[./\\]/.test(source) ? new FilePlayer(name, readFile(source)) : null),
  random: (name, source) => {
    const seed = readSeed(source);
    return seed === null ? null : new RandomPlayer(name, seed);
  },
  bot: (name, source, { random }) => (isBotName(source) ? new BotPlayer(name, source, random) : null),
};

export function makePlayer(name: string, source: string, dependencies: Dependencies): ScriptedPlayer {
  for (const make of Object.values(PLAYERS)) {
    const player = make(name, source, dependencies);
    if (player) return player;
  }
  throw new UnknownSourceError(
    errorMessages.say('unknownSource', { word: quoted(source), known: BOT_NAMES.join(', ') }),
  );
}
