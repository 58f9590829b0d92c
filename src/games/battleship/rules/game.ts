import type { Actor, Context, Game, PlayerId } from '../../../engine/game.js';
import { messages as engineMessages } from '../../../engine/messages.js';
import type { Person } from '../../../engine/people.js';
import type { Random } from '../../../engine/random.js';
import { Refusal } from '../../../lib/refusal.js';
import { refuseTakenName } from '../../../school/players/person.js';
import { type DuelMove, playBot, playDuel, resign } from './duel/moves.js';
import { newDuel, withSide } from './duel/state.js';
import { messages } from './messages.js';
import { SIDES, type Side } from './sides.js';
import { awaitedSide, holderOf, type State, sideOf, stateSchema } from './state.js';
import { rematchFor, type View, viewGame } from './view.js';

export type Setup = Omit<State, 'rematch'>;
export type Move = DuelMove | { kind: 'join'; person: Person } | { kind: 'rematch'; id: string } | { kind: 'accept' };

function isOpen({ seats, duel }: State): boolean {
  return seats[1].kind === 'open' && !duel.ending;
}

function afterBots(state: State, random: Random): State {
  let { duel } = state;
  for (const side of SIDES) {
    const commander = state.seats[side];
    if (commander.kind === 'bot') duel = playBot(duel, side, commander.bot, random);
  }
  return { ...state, duel };
}

function join(state: State, by: Actor, person: Person): State | Refusal {
  const [host] = state.seats;
  if (sideOf(state, by.id) !== null) return state;
  if (!isOpen(state)) return new Refusal(messages.say('seatTaken'));
  const others = host.kind === 'person' && host.person ? [host.person] : [];
  return (
    refuseTakenName(person.name, others) ?? { ...state, seats: [host, { kind: 'person', playerId: by.id, person }] }
  );
}

function calledOff(state: State): State {
  return { ...state, duel: { ...state.duel, ending: { cause: 'stopped', winner: null } } };
}

/** A rematch is on a board of the same size. Between two people, the other one now fires first. */
export function rematchOf(id: string, { duel, seats: [first, second] }: State, askedBy: Side): Setup {
  const isBot = second.kind === 'bot';
  // The seats are swapped, so the rival takes the side of whoever asked.
  const follows = { id, awaited: isBot ? null : askedBy };
  return { duel: newDuel(duel.space), seats: isBot ? [first, second] : [second, first], watcher: null, follows };
}

function accept(state: State, side: Side): State {
  const { follows, duel } = state;
  return follows?.awaited === side && !duel.ending ? { ...state, follows: { ...follows, awaited: null } } : state;
}

function isWaiting(state: State): boolean {
  return awaitedSide(state) !== null && !state.duel.ending;
}

/** A rival who has not accepted the rematch is not playing it, so it is not among their games. */
function members(state: State): PlayerId[] {
  const seated = state.seats.filter((_, side) => side !== awaitedSide(state));
  return [...seated.map(holderOf), state.watcher].filter((id) => id !== null);
}

export const battleship: Game<Setup, State, Move, View> = {
  id: 'battleship',
  schema: stateSchema,

  start: (setup: Setup, { random }: Context): State => afterBots({ ...setup, rematch: null }, random),

  play(state: State, by: Actor, move: Move, { random }: Context): State | Refusal {
    if (move.kind === 'join') return join(state, by, move.person);
    const side = sideOf(state, by.id);
    if (side === null) return new Refusal(engineMessages.say('notYours'));
    if (move.kind === 'rematch') {
      if (rematchFor(state, side) === 'none') return new Refusal(messages.say('noRematch'));
      return state.rematch ? state : { ...state, rematch: { id: move.id, by: side } };
    }
    if (move.kind === 'accept') return accept(state, side);
    if (isWaiting(state)) return move.kind === 'resign' ? calledOff(state) : new Refusal(messages.say('waitForFriend'));
    const duel = playDuel(state.duel, side, move, random);
    if (duel instanceof Refusal) return duel;
    return duel === state.duel ? state : afterBots({ ...state, duel }, random);
  },

  view: viewGame,
  eject(state: State, personId: string): State {
    for (const side of SIDES) {
      const commander = state.seats[side];
      if (commander.kind !== 'person' || commander.person?.personId !== personId) continue;
      const ended = isWaiting(state) ? calledOff(state) : { ...state, duel: resign(state.duel, side) };
      return { ...ended, seats: withSide(state.seats, side, { ...commander, playerId: null }) };
    }
    return state;
  },

  isOver: (state: State): boolean => state.duel.ending !== null,
  members,
  isOpen,
};
