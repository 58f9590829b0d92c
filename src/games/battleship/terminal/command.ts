import { type Command, InvalidArgumentError, Option } from 'commander';
import { LARGEST_SIZE, SMALLEST_SIZE } from '../rules/space.js';
import type { BattleshipOptions, Entrant } from './play.js';
import { VISUALISERS } from './visualisers/index.js';

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function entrant(text: string): Entrant {
  const [, name, source] = /^([^=\n]+)=(.+)$/.exec(text) ?? [];
  if (!name || !source) throw new InvalidArgumentError('Write NAME=SOURCE, such as Ana=10, Ana=ana.txt or Ana=hard.');
  return { name, source };
}

export function addBattleship(program: Command): void {
  const visualisers = Object.keys(VISUALISERS);
  program
    .command('battleship')
    .description('play a game of battleship between seeds, command files or bots')
    .addOption(new Option('--dimensions <n>', 'a flat board or a cube').choices(['2', '3']).default('2'))
    .option('--size <n>', 'squares along each side, 5 to 20', wholeNumber(SMALLEST_SIZE, LARGEST_SIZE), 10)
    .requiredOption('--player1 <name=source>', 'a source is a seed, a command file, easy, medium or hard', entrant)
    .requiredOption('--player2 <name=source>', 'the player who shoots second', entrant)
    .addOption(new Option('--visualiser <name>', 'how to show the game').choices(visualisers).default('console'))
    .option('--output <file>', 'where to write (default: standard output, or battleship.gif)')
    .option('--square <pixels>', "the side of a GIF's squares", wholeNumber(1, 1000), 50)
    .addHelpText('after', '\nExample:\n  recreo battleship --player1 John=10 --player2 Mary=hard --visualiser gif')
    .action(async (options: BattleshipOptions): Promise<void> => {
      const { playBattleship } = await import('./play.js');
      await playBattleship(options);
    });
}
