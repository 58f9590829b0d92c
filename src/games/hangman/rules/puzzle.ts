import * as z from 'zod';
import { memoised } from '../../../lib/memoised.js';
import { Refusal } from '../../../lib/refusal.js';
import { BLANK, keyOf, readGuess } from '../../../quiz/letters.js';
import { messages } from './messages.js';

export const DEFAULT_MISSES = 6;
export const MOST_MISSES = 12;
const LAST_PICTURE = 6;
export const ARTS = ['gallows', 'balloons'] as const;
export type Art = (typeof ARTS)[number];

/** One word and the keys tried on it, in order. */
export const puzzleSchema = z.object({
  word: z.string(),
  alphabet: z.string(),
  missesAllowed: z.int(),
  tried: z.string(),
  isGivenUp: z.boolean().optional(),
});
export type Puzzle = z.infer<typeof puzzleSchema>;

export type Verdict = 'won' | 'lost';

export interface PuzzleView {
  clue: string;
  alphabet: string;
  tried: { letter: string; isHit: boolean }[];
  hits: number;
  misses: number;
  missesLeft: number;
  picture: number;
  /** This is null until the puzzle is over, because it gives the word away. */
  ending: { verdict: Verdict; word: string } | null;
}

/** The first picture is for no misses and the last only for losing; the rest are spread between. */
export function pictureFor(misses: number, allowed: number): number {
  if (misses >= allowed) return LAST_PICTURE;
  return misses === 0 ? 0 : Math.min(LAST_PICTURE - 1, Math.max(1, Math.round((misses * LAST_PICTURE) / allowed)));
}

/** Views are cached, because the rules and every screen of a class ask for the same one between two moves. */
export const viewPuzzle: typeof buildView = memoised(buildView);

function buildView({ word, alphabet, missesAllowed, tried: letters, isGivenUp }: Puzzle): PuzzleView {
  const characters = [...word];
  const keys = characters.map((character) => keyOf(character, alphabet));
  const clue = keys.map((key, index) => (key === null || letters.includes(key) ? characters[index] : BLANK)).join('');
  const tried = [...letters].map((letter) => ({ letter, isHit: keys.includes(letter) }));
  const hits = tried.filter(({ isHit }) => isHit).length;
  const misses = tried.length - hits;
  const verdict = clue === word ? 'won' : misses >= missesAllowed || isGivenUp ? 'lost' : null;
  return {
    clue,
    alphabet,
    tried,
    hits,
    misses,
    missesLeft: missesAllowed - misses,
    picture: pictureFor(misses, missesAllowed),
    ending: verdict && { verdict, word },
  };
}

export function verdictOf(puzzle: Puzzle): Verdict | null {
  return viewPuzzle(puzzle).ending?.verdict ?? null;
}

export function guess(puzzle: Puzzle, typed: string): Puzzle | Refusal {
  if (verdictOf(puzzle)) return new Refusal(messages.say('alreadyOver'));
  const letter = readGuess(typed, puzzle.alphabet);
  if (letter === null) return new Refusal(messages.say('notALetter'));
  if (puzzle.tried.includes(letter)) return new Refusal(messages.say('repeated', { letter }));
  return { ...puzzle, tried: puzzle.tried + letter };
}

export function giveUp(puzzle: Puzzle): Puzzle {
  return verdictOf(puzzle) ? puzzle : { ...puzzle, isGivenUp: true };
}
