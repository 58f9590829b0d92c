import * as z from 'zod';
import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import { itemAt, range } from '../../../../../lib/lists.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { contentSchema, pictureSchema } from '../../../../../quiz/content/content.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import { BLANK, type HintedWord } from '../../../../../quiz/letters.js';
import type { Position, Standing, TeamRules } from '../../../../../school/rooms/one-screen/team-rules.js';
import { asQuestion } from '../../../rules/as-question.js';
import { ARTS, guess, type Puzzle, type PuzzleView, verdictOf, viewPuzzle } from '../../../rules/puzzle.js';
import { messages } from './messages.js';

/** Besides a point for each letter uncovered. */
export const FOR_THE_WORD = 3;

const termsSchema = z.object({
  words: z.array(z.object({ word: z.string(), hint: contentSchema.nullable(), hintPicture: pictureSchema.nullable() })),
  alphabet: z.string(),
  language: z.string().optional(),
  missesAllowed: z.int(),
  art: z.enum(ARTS),
});
export type Terms = z.infer<typeof termsSchema>;

/** `number` is the word on show, from 1. It goes past the last one when the game is over. */
const playSchema = z.object({ number: z.int(), tried: z.string(), turn: z.int(), points: z.array(z.int()) });
export type Play = z.infer<typeof playSchema>;
type Board = Position<Terms, Play>;

export type Move = { number: number | null } & ({ kind: 'guess'; letter: string } | { kind: 'next' });

export interface View extends Omit<HintedWord, 'word'>, Pick<Terms, 'art' | 'language'> {
  number: number;
  count: number;
  puzzle: PuzzleView;
}

function wordOf({ terms: { words }, play }: Board): HintedWord {
  return itemAt(words, Math.min(play.number, words.length) - 1);
}

function puzzleOf(board: Board): Puzzle {
  const { alphabet, missesAllowed } = board.terms;
  return { word: wordOf(board).word, alphabet, missesAllowed, tried: board.play.tried };
}

function blanksIn(puzzle: Puzzle): number {
  return [...viewPuzzle(puzzle).clue].filter((character) => character === BLANK).length;
}

/** A team guesses until it misses, and each word is begun by the next team. */
function playMove(board: Board, move: Move): Play | Refusal {
  const { play, teams } = board;
  const { number, turn, points } = play;
  const puzzle = puzzleOf(board);
  if ((move.number ?? number) !== number) return new Refusal(messages.say('otherWord'));
  if (move.kind === 'next') {
    if (!verdictOf(puzzle)) return new Refusal(messages.say('finishFirst'));
    return { ...play, number: number + 1, tried: '', turn: number % teams };
  }
  const guessed = guess(puzzle, move.letter);
  if (guessed instanceof Refusal) return guessed;
  const won = blanksIn(puzzle) - blanksIn(guessed) + (verdictOf(guessed) === 'won' ? FOR_THE_WORD : 0);
  return {
    number,
    tried: guessed.tried,
    turn: won > 0 || verdictOf(guessed) ? turn : (turn + 1) % teams,
    points: points.with(turn, itemAt(points, turn) + won),
  };
}

export const teamHangman: TeamRules<Terms, Play, Move, View> = {
  id: 'hangman-one-screen',
  termsSchema,
  playSchema,
  start: (_terms: Terms, teams: number): Play => ({ number: 1, tried: '', turn: 0, points: range(teams).map(() => 0) }),
  play: playMove,
  view(board: Board): View {
    const { art, language, words } = board.terms;
    const { hint, hintPicture } = wordOf(board);
    const puzzle = viewPuzzle(puzzleOf(board));
    return { number: board.play.number, count: words.length, puzzle, hint, hintPicture, art, language };
  },
  standing: ({ play: { turn, points } }: Board): Standing => ({ turn, points }),
  stillAsked: ({ terms, play }: Board): Dealt[] => terms.words.slice(play.number - 1).map(asQuestion),
  score: (count: number): Phrase => messages.say('points', { count }),
  isOver: ({ terms, play }: Board): boolean => play.number > terms.words.length,
};
