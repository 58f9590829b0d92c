import { z } from 'zod';
import type { Actor, Context, Game, PlayerId } from '../../../engine/game.js';
import { messages } from '../../../engine/messages.js';
import { personSchema } from '../../../engine/people.js';
import type { Language } from '../../../lib/i18n/language.js';
import { Refusal } from '../../../lib/refusal.js';
import { dealtSchema } from '../../../quiz/dealing.js';
import { LEVELS } from '../../../quiz/question.js';
import { advance, type ClimbView, climbSchema, endingOf, FRESH_CLIMB, type Move, viewClimb } from './climb.js';
import { type Deck, dealLadder } from './dealing.js';

const choicesSchema = z.object({ bank: z.string(), hardest: z.literal(LEVELS), tricky: z.boolean() });
/** What set-up chose. */
export type Choices = z.infer<typeof choicesSchema>;

const stateSchema = z.object({
  playerId: z.string(),
  person: personSchema,
  choices: choicesSchema,
  /** The language of the questions. */
  language: z.string(),
  questions: z.array(dealtSchema),
  climb: climbSchema,
});
export type State = z.infer<typeof stateSchema>;

export type Setup = Pick<State, 'playerId' | 'person' | 'choices'> & Omit<Deck, 'hardest'>;

export interface View extends ClimbView {
  name: string;
  choices: Choices;
  language: Language;
}

export const millionaire: Game<Setup, State, Move, View> = {
  id: 'millionaire',
  schema: stateSchema,

  start({ playerId, person, choices, cards, language, seen }: Setup, { random }: Context): State {
    const questions = dealLadder({ cards, language, seen, hardest: choices.hardest }, random);
    return { playerId, person, choices, language, questions, climb: FRESH_CLIMB };
  },

  play(state: State, by: Actor, move: Move, { random }: Context): State | Refusal {
    if (by.id !== state.playerId) return new Refusal(messages.say('notYours'));
    const climb = advance(state.climb, state.questions, move, { tricky: state.choices.tricky, random });
    if (climb instanceof Refusal) return climb;
    return climb === state.climb ? state : { ...state, climb };
  },

  view({ person, choices, language, questions, climb }: State): View {
    return { ...viewClimb(climb, questions), name: person.name, choices, language };
  },

  isOver: ({ climb, questions }: State): boolean => endingOf(climb, questions) !== null,
  members: ({ playerId }: State): PlayerId[] => [playerId],
};
