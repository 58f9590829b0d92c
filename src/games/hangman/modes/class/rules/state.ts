import * as z from 'zod';
import { memoisedLast } from '../../../../../lib/memoised.js';
import { contentSchema, pictureSchema } from '../../../../../quiz/content/content.js';
import { ARTS, type Puzzle, type Verdict, verdictOf } from '../../../rules/puzzle.js';

/** `results` has one entry for each word that the pupil has left behind, so its length is the word they are on. */
const progressSchema = z.object({
  results: z.array(z.object({ verdict: z.enum(['won', 'lost']), clue: z.string() })),
  tried: z.string(),
  movedAt: z.number(),
  /** They were away when the game ended. */
  hasLeft: z.boolean().optional(),
});
export type Progress = z.infer<typeof progressSchema>;

export const playSchema = z.object({
  words: z.array(z.object({ word: z.string(), hint: contentSchema.nullable(), hintPicture: pictureSchema.nullable() })),
  alphabet: z.string(),
  /** The words' language. Format 1 has none, and its words are in the match's. */
  language: z.string().optional(),
  missesAllowed: z.int(),
  art: z.enum(ARTS),
  progress: z.record(z.string(), progressSchema),
  isHomework: z.boolean().optional(),
  isOver: z.boolean(),
});
export type Play = z.infer<typeof playSchema>;
export type Setup = Omit<Play, 'progress' | 'isOver'>;

export type Mark = Verdict | 'now' | 'later';

export const NOT_BEGUN: Progress = { results: [], tried: '', movedAt: 0 };

/** The same object each time, so that its view is worked out once. */
const puzzleAt = memoisedLast(
  ({ tried }: Progress, word: string, alphabet: string, missesAllowed: number): Puzzle => ({
    word,
    alphabet,
    missesAllowed,
    tried,
  }),
);

export function puzzleOf({ words, alphabet, missesAllowed }: Play, progress: Progress): Puzzle | null {
  const word = words[progress.results.length]?.word;
  return word === undefined ? null : puzzleAt(progress, word, alphabet, missesAllowed);
}

export function marksOf(play: Play, progress: Progress): Mark[] {
  const puzzle = puzzleOf(play, progress);
  const current = (puzzle && verdictOf(puzzle)) ?? (play.isOver ? 'later' : 'now');
  return play.words.map(
    (_, index) => progress.results[index]?.verdict ?? (index === progress.results.length ? current : 'later'),
  );
}

export function foundIn(marks: Mark[]): number {
  return marks.filter((mark) => mark === 'won').length;
}

export function isMidWord(play: Play, progress: Progress): boolean {
  const puzzle = puzzleOf(play, progress);
  return puzzle !== null && !verdictOf(puzzle);
}
