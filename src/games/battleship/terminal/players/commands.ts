import { ORIENTATIONS } from '../../rules/craft.js';
import { CRAFT_NAMES, isCraftName } from '../../rules/crafts/index.js';
import { errorMessages } from '../../rules/messages.js';
import type { Placement } from '../../rules/placement.js';
import type { Point, Space } from '../../rules/space.js';
import {
  CoordinateCountError,
  NotAnIntegerError,
  UnknownCommandError,
  UnknownCraftError,
  UnknownOrientationError,
  WordCountError,
} from '../errors.js';

export type Command =
  { name: 'put'; placement: Placement } | { name: 'shoot'; target: Point } | { name: 'endput' | 'exit' };

const LONGEST_QUOTE = 30;

/** Shortens a word for an error message, and replaces any character that a terminal would obey or hide. */
export function quoted(word: string): string {
  const shown = word.slice(0, LONGEST_QUOTE).replace(/\p{C}/gu, '\uFFFD');
  return word.length > LONGEST_QUOTE ? `${shown}…` : shown;
}

function unknown(word: string, known: readonly string[]): { word: string; known: string } {
  return { word: quoted(word), known: known.join(', ') };
}

function countWords(words: string[], least: number, most: number, usage: string): void {
  if (words.length < least) throw new WordCountError(errorMessages.say('tooFewWords', { usage }));
  if (words.length > most) throw new WordCountError(errorMessages.say('tooManyWords', { usage }));
}

function readPoint(words: string[], { dimensions }: Space): Point {
  const wrong = words.find((word) => !/^[+-]?\d+$/.test(word));
  if (wrong) throw new NotAnIntegerError(errorMessages.say('notAnInteger', { word: quoted(wrong) }));
  if (words.length !== dimensions) {
    throw new CoordinateCountError(errorMessages.say('wrongCoordinates', { dimensions, given: words.length }));
  }
  // `|| 0` turns "-0" into plain 0.
  const [x = 0, y = 0, z = 0] = words.map((word) => Number(word) || 0);
  return { x, y, z };
}

function readPlacement([craft = '', heading = '', ...position]: string[], space: Space): Placement {
  if (!isCraftName(craft)) throw new UnknownCraftError(errorMessages.say('unknownCraft', unknown(craft, CRAFT_NAMES)));
  const orientation = ORIENTATIONS.find((known) => known === heading);
  if (!orientation) {
    throw new UnknownOrientationError(errorMessages.say('unknownOrientation', unknown(heading, ORIENTATIONS)));
  }
  return { craft, orientation, position: readPoint(position, space) };
}

/** Returns null for a blank line. */
export function parseCommand(line: string, space: Space): Command | null {
  const [name = '', ...words] = line.trim().split(/\s+/);
  const axes = space.dimensions === 3 ? 'x y z' : 'x y';
  switch (name) {
    case '':
      return null;
    case 'put':
      countWords(words, 4, 5, `put CRAFT ORIENTATION ${axes}`);
      return { name, placement: readPlacement(words, space) };
    case 'shoot':
      countWords(words, 2, 3, `shoot ${axes}`);
      return { name, target: readPoint(words, space) };
    case 'endput':
    case 'exit':
      countWords(words, 0, 0, name);
      return { name };
    default:
      throw new UnknownCommandError(
        errorMessages.say('unknownCommand', unknown(name, ['put', 'endput', 'shoot', 'exit'])),
      );
  }
}
