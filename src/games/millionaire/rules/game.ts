import { z } from 'zod';
import type { Actor, Context, Game, PlayerId } from '../../../engine/game.js';
import { messages } from '../../../engine/messages.js';
import { personSchema } from '../../../engine/people.js';
import { Refusal } from '../../../lib/refusal.js';
import type { BankLanguage } from '../../../quiz/details.js';
import { LEVELS } from '../../../quiz/details.js';
import { advance, type ClimbView, climbSchema, endingOf, type Move, newClimb, viewClimb } from './climb.js';
import { type Deck, dealLadder } from './dealing.js';
import { withClimbLog } from './migrations.js';

const choicesSchema = z.object({ bank: z.string(), hardest: z.literal(LEVELS), tricky: z.boolean() });
/** What set-up chose. */
export type Choices = z.infer<typeof choicesSchema>;

const stateSchema = z.object({
  playerId: z.string(),
  person: personSchema,
  choices: choicesSchema,
  /** The language of the questions. */
  language: z.string(),
  climb: climbSchema,
});
export type State = z.infer<typeof stateSchema>;

export type Setup = Pick<State, 'playerId' | 'person' | 'choices'> & Omit<Deck, 'hardest'>;

export interface View extends ClimbView {
  name: string;
  choices: Choices;
  language: BankLanguage;
}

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

  view({ person, choices, language, climb }: State): View {
    return { ...viewClimb(climb), name: person.name, choices, language };
  },

  isOver: ({ climb }: State): boolean => endingOf(climb) !== null,
  members: ({ playerId }: State): PlayerId[] => [playerId],
};
