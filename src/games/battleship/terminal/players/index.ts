import type { Random } from '../../../../engine/random.js';
import { BOT_NAMES, isBotName } from '../../rules/bots/index.js';
import { messages } from '../../rules/error-messages.js';
import { UnknownSourceError } from '../../rules/errors.js';
import { BotPlayer } from './bot-player.js';
import type { CommandFile } from './command-file.js';
import { quoted } from './commands.js';
import { FilePlayer } from './file-player.js';
import { readSeed } from './java-random.js';
import type { Player } from './player.js';
import { RandomPlayer } from './random-player.js';

/** What a player may need from outside. */
interface Supplies {
  random: Random;
  readFile(path: string): CommandFile;
}

/** Null if the source is not one for this kind of player. */
type PlayerMaker = (name: string, source: string, supplies: Supplies) => Player | null;

const PLAYERS: Record<string, PlayerMaker> = {
  file: (name, source, { readFile }) => (/[./\\]/.test(source) ? new FilePlayer(name, readFile(source)) : null),
  random: (name, source) => {
    const seed = readSeed(source);
    return seed === null ? null : new RandomPlayer(name, seed);
  },
  bot: (name, source, { random }) => (isBotName(source) ? new BotPlayer(name, source, random) : null),
};

export function makePlayer(name: string, source: string, supplies: Supplies): Player {
  for (const make of Object.values(PLAYERS)) {
    const player = make(name, source, supplies);
    if (player) return player;
  }
  throw new UnknownSourceError(messages.say('unknownSource', { word: quoted(source), known: BOT_NAMES.join(', ') }));
}
