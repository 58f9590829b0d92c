import type { Actor, Context, Game, PlayerId } from '../../../engine/game.js';
import { messages } from '../../../engine/messages.js';
import { Refusal } from '../../../lib/refusal.js';
import { advance, endingOf, type Move, newClimb } from './climb.js';
import { type Deck, dealLadder } from './dealing.js';
import { withClimbLog } from './migrations.js';
import { type State, stateSchema } from './state.js';
import { type View, viewGame } from './view.js';

export type Setup = Pick<State, 'playerId' | 'person' | 'choices'> & Omit<Deck, 'hardest'>;

export const millionaire: Game<Setup, State, Move, View> = {
  id: 'millionaire',
  schema: stateSchema,
  migrations: [withClimbLog],

  start({ playerId, person, choices, cards, language, seen }: Setup, { random }: Context): State {
    const questions = dealLadder({ cards, language, seen, hardest: choices.hardest }, random);
    return { playerId, person, choices, language, climb: newClimb(questions) };
  },

  play(state: State, by: Actor, move: Move, { random }: Context): State | Refusal {
    if (by.id !== state.playerId) return new Refusal(messages.say('notYours'));
    const climb = advance(state.climb, move, { tricky: state.choices.tricky, random });
    if (climb instanceof Refusal) return climb;
    return climb === state.climb ? state : { ...state, climb };
  },

  view: viewGame,
  isOver: ({ climb }: State): boolean => endingOf(climb) !== null,
  members: ({ playerId }: State): PlayerId[] => [playerId],
};

/** Unlike the move, this also works between two questions. */
export function walkAway(state: State): State {
  return endingOf(state.climb) ? state : { ...state, climb: { ...state.climb, walked: true } };
}
