import type { Actor, Context, Game, PlayerId } from '../../../engine/game.js';
import type { Person } from '../../../engine/people.js';
import { migrateField } from '../../../lib/migration.js';
import { Refusal } from '../../../lib/refusal.js';
import { newLog } from '../../../quiz/answer-log.js';
import { type Contest, newContest, type Terms } from './contest.js';
import { messages } from './messages.js';
import { withContestLog } from './migrations.js';
import { beginWithoutTheRest, freeSeats, isInCharge, leave, type State, sit, stateSchema } from './state.js';
import { deadlineOf, endEarly, passTurn, playTurn, runOutOfTime, type TurnMove } from './turns.js';
import { type View, viewGame } from './view.js';

/** How long a rival must wait before skipping someone, so that the game outlives the absence of whoever set it up. */
const PATIENCE_MS = 60_000;
/** The log is written with every move, and a game need never end, so a log this long starts again. */
const MOST_LOGGED = 100;

export interface Setup {
  owner: PlayerId;
  code: string | null;
  /** Those who play at the owner's screen. */
  people: Person[];
  /** Seats kept for other computers. */
  guests: number;
  terms: Terms;
}

export type Move =
  | TurnMove
  | { kind: 'sit'; person: Person }
  | { kind: 'begin' }
  | { kind: 'skip'; step: number }
  | { kind: 'resign'; seat: number }
  | { kind: 'end' };

function withContest(state: State, contest: Contest | Refusal): State | Refusal {
  if (contest instanceof Refusal) return contest;
  const isLogFull = contest.phase.kind === 'roll' && contest.log.questions.length >= MOST_LOGGED;
  return { ...state, contest: isLogFull ? { ...contest, log: newLog() } : contest };
}

function skip(state: State, by: Actor, step: number, context: Context): Contest | Refusal {
  const { contest, seats } = state;
  if (step !== contest.step) return new Refusal(messages.say('movedOn'));
  if (isInCharge(state, by) || seats[contest.turn]?.holder === by.id) return passTurn(contest, context);
  if (!seats.some(({ holder }, index) => holder === by.id && !contest.tokens[index]?.retired)) {
    return new Refusal(messages.say('notYourSeat'));
  }
  if (deadlineOf(contest) !== null) return new Refusal(messages.say('stillAnswering'));
  const seconds = Math.ceil((contest.since + PATIENCE_MS - context.now) / 1000);
  return seconds > 0 ? new Refusal(messages.say('tooSoonToSkip', { seconds })) : passTurn(contest, context);
}

function play(state: State, by: Actor, move: Move, context: Context): State | Refusal {
  const { contest, seats } = state;
  if (contest.phase.kind === 'over') return new Refusal(messages.say('alreadyOver'));
  if (move.kind === 'sit') return sit(state, { person: move.person, holder: by.id }, context);
  if (move.kind === 'resign') {
    const isTheirs = seats[move.seat]?.holder === by.id;
    return isTheirs ? leave(state, move.seat, context) : new Refusal(messages.say('notYourSeat'));
  }
  if ((move.kind === 'begin' || move.kind === 'end') && !isInCharge(state, by)) {
    return new Refusal(messages.say('onlyTheOwner'));
  }
  if (move.kind === 'begin') return beginWithoutTheRest(state, context);
  if (freeSeats(state) > 0) return new Refusal(messages.say('notBegun'));
  if (move.kind === 'end') return withContest(state, endEarly(contest, context));
  if (move.kind === 'skip') return withContest(state, skip(state, by, move.step, context));
  if (seats[contest.turn]?.holder !== by.id) return new Refusal(messages.say('notYourTurn'));
  return withContest(state, playTurn(contest, move, context));
}

export const trivia: Game<Setup, State, Move, View> = {
  id: 'trivia',
  schema: stateSchema,
  migrations: [migrateField('contest', withContestLog)],
  play,

  start: ({ owner, code, people, guests, terms }: Setup, { now }: Context): State => ({
    owner,
    code,
    seats: people.map((person) => ({ person, holder: owner })),
    contest: newContest(terms, people.length + guests, now),
  }),

  view: viewGame,
  isOver: ({ contest }: State): boolean => contest.phase.kind === 'over',
  members: ({ owner, seats }: State): PlayerId[] => [...new Set([owner, ...seats.map(({ holder }) => holder)])],
  /** Whoever comes by the code after the last seat is taken can watch. */
  isOpen: ({ code }: State): boolean => code !== null,
  allowedWhilePaused: ({ kind }: Move): boolean => ['sit', 'begin', 'skip', 'resign', 'end'].includes(kind),

  clock: {
    dueAt: ({ contest }: State): number | null => deadlineOf(contest),
    expire: (state: State, context: Context): State => ({ ...state, contest: runOutOfTime(state.contest, context) }),
  },

  eject(state: State, personId: string, context: Context): State {
    const index = state.seats.findIndex(({ person }) => person.personId === personId);
    return index === -1 ? state : leave(state, index, context);
  },
};
