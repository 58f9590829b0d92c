import { z } from 'zod';
import type { Actor, Game, PlayerId } from '../../../engine/game.js';
import { migrateField } from '../../../lib/migration.js';
import { Refusal } from '../../../lib/refusal.js';
import { type Picture, pictureSchema } from '../../../quiz/question.js';
import { messages } from './messages.js';
import { withAlphabet } from './migrations.js';
import { ARTS, type Art, guess, type PuzzleView, puzzleSchema, verdictOf, viewPuzzle } from './puzzle.js';

const stateSchema = z.object({
  puzzle: puzzleSchema,
  art: z.enum(ARTS),
  hint: z.string().nullable(),
  hintPicture: pictureSchema.nullable(),
  /** How the word was drawn, so that the ending can offer another like it. */
  drawn: z.union([z.object({ theme: z.string(), difficulty: z.string() }), z.object({ bank: z.string() })]).nullable(),
  /** Only for a word sent by link. */
  setter: z.object({ id: z.string(), code: z.string() }).nullable(),
  /** Null until the friend's first guess. */
  guesser: z.string().nullable(),
});
export type State = z.infer<typeof stateSchema>;

export interface Move {
  letter: string;
}

export interface View {
  puzzle: PuzzleView;
  art: Art;
  hint: string | null;
  hintPicture: Picture | null;
  drawn: State['drawn'];
  isSetter: boolean;
  /** The join code, for the setter, until someone takes it up. */
  invitationCode: string | null;
}

export const hangman: Game<State, State, Move, View> = {
  id: 'hangman',
  schema: stateSchema,
  migrations: [migrateField('puzzle', withAlphabet)],

  start: (setup: State): State => setup,

  play(state: State, by: Actor, { letter }: Move): State | Refusal {
    if (by.id === state.setter?.id) return new Refusal(messages.say('setterCannotGuess'));
    if (state.guesser !== null && state.guesser !== by.id) return new Refusal(messages.say('someoneElse'));
    const puzzle = guess(state.puzzle, letter);
    return puzzle instanceof Refusal ? puzzle : { ...state, puzzle, guesser: by.id };
  },

  view({ puzzle, art, hint, hintPicture, drawn, setter, guesser }: State, viewer: Actor): View {
    const isSetter = viewer.id === setter?.id;
    const invitationCode = isSetter && guesser === null ? setter.code : null;
    return { puzzle: viewPuzzle(puzzle), art, hint, hintPicture, drawn, isSetter, invitationCode };
  },

  isOver: (state: State): boolean => verdictOf(state.puzzle) !== null,
  members: ({ setter, guesser }: State): PlayerId[] => [setter?.id, guesser].filter((id) => typeof id === 'string'),
  isOpen: (state: State): boolean => state.guesser === null,
};
