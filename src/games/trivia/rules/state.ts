import * as z from 'zod';
import type { Actor, Context } from '../../../engine/game.js';
import { type Person, personSchema } from '../../../engine/people.js';
import { Refusal } from '../../../lib/refusal.js';
import { refuseTakenName } from '../../../school/players/person.js';
import { contestSchema, FEWEST_TOKENS, newContest } from './contest.js';
import { messages } from './messages.js';
import { retire } from './turns.js';

const contestantSchema = z.object({ person: personSchema, holder: z.string() });
type Contestant = z.infer<typeof contestantSchema>;

export const stateSchema = z.object({
  /** The browser that set the game up. */
  owner: z.string(),
  /** The join code, in a game with seats for other computers. */
  code: z.string().nullable(),
  /** Contestant n moves token n. Play begins once every token has its seat. */
  seats: z.array(contestantSchema),
  contest: contestSchema,
});
export type State = z.infer<typeof stateSchema>;

export function freeSeats({ seats, contest }: State): number {
  return contest.tokens.length - seats.length;
}

export function isInCharge({ owner }: State, actor: Actor): boolean {
  return actor.id === owner || actor.role === 'host';
}

export function sit(state: State, seat: Contestant, { now }: Context): State | Refusal {
  if (freeSeats(state) === 0) return new Refusal(messages.say('noSeatLeft'));
  const people = state.seats.map(({ person }): Person => person);
  const seated = { ...state, seats: [...state.seats, seat], contest: { ...state.contest, since: now } };
  return refuseTakenName(seat.person.name, people) ?? seated;
}

export function beginWithoutTheRest(state: State, { now }: Context): State | Refusal {
  if (freeSeats(state) === 0) return state;
  if (state.seats.length < FEWEST_TOKENS) return new Refusal(messages.say('tooFewSeated'));
  return { ...state, contest: newContest(state.contest.terms, state.seats.length, now) };
}

/** Before play begins, this frees the seat for someone else. */
export function leave(state: State, index: number, context: Context): State {
  if (freeSeats(state) > 0) return { ...state, seats: state.seats.toSpliced(index, 1) };
  const contest = retire(state.contest, index, context);
  return contest === state.contest ? state : { ...state, contest };
}
