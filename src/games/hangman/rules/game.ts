import type { Actor, Game, PlayerId } from '../../../engine/game.js';
import { migrateField } from '../../../lib/migration.js';
import { Refusal } from '../../../lib/refusal.js';
import { messages } from './messages.js';
import { withAlphabet } from './migrations.js';
import { guess, verdictOf } from './puzzle.js';
import { type State, stateSchema } from './state.js';
import { type View, viewGame } from './view.js';

export interface Move {
  letter: string;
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

  view: viewGame,
  isOver: (state: State): boolean => verdictOf(state.puzzle) !== null,
  members: ({ setter, guesser }: State): PlayerId[] => [setter?.id, guesser].filter((id) => typeof id === 'string'),
  isOpen: (state: State): boolean => state.guesser === null,
};
