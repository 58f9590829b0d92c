import type { Actor, Context, Game, PlayerId } from '../../../engine/game.js';
import { messages as engineMessages } from '../../../engine/messages.js';
import type { Random } from '../../../engine/random.js';
import { Refusal } from '../../../lib/refusal.js';
import { type Person, refuseTakenName } from '../../../school/players/person.js';
import { type DuelMove, playBot, playDuel, resign } from './duel/moves.js';
import { type Duel, newDuel, withSide } from './duel/state.js';
import { type DuelView, viewDuel } from './duel/view.js';
import { messages } from './messages.js';
import type { Pair, Side } from './sides.js';
import { otherSide, SIDES } from './sides.js';
import { type Commander, type State, stateSchema } from './state.js';

export type Setup = Omit<State, 'rematch'>;
export type Move = DuelMove | { kind: 'join'; person: Person } | { kind: 'rematch'; id: string };

/** A seat without the ids of whoever holds it. */
export type SeatView = Exclude<Commander, { kind: 'person' }> | { kind: 'person'; name: string };

export interface View {
  duel: DuelView;
  seats: Pair<SeatView>;
  /** The whole duel, once it is over and nothing in it is secret. */
  record: Duel | null;
  rematch: 'none' | 'possible' | 'asked' | 'offered';
}

function sideOf({ seats }: State, id: PlayerId): Side | null {
  return SIDES.find((side) => holderOf(seats[side]) === id) ?? null;
}

function holderOf(seat: Commander): PlayerId | null {
  return seat.kind === 'person' ? seat.playerId : null;
}

function isOpen({ seats, duel }: State): boolean {
  return seats[1].kind === 'open' && !duel.ending;
}

function afterBots(state: State, random: Random): State {
  let { duel } = state;
  for (const side of SIDES) {
    const seat = state.seats[side];
    if (seat.kind === 'bot') duel = playBot(duel, side, seat.bot, random);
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

function rematchFor({ duel, seats, rematch }: State, side: Side | null): View['rematch'] {
  if (side === null || !duel.ending) return 'none';
  const rival = seats[otherSide(side)];
  if (rival.kind === 'bot') return 'possible';
  if (!holderOf(rival)) return 'none';
  return rematch ? (rematch.by === side ? 'asked' : 'offered') : 'possible';
}

/** The same board again. Between two people, the other now fires first. */
export function rematchOf({ duel, seats: [first, second] }: State): Setup {
  return { duel: newDuel(duel.space), seats: second.kind === 'bot' ? [first, second] : [second, first], watcher: null };
}

function viewSeat(seat: Commander): SeatView {
  return seat.kind === 'person' ? { kind: 'person', name: seat.person?.name ?? '' } : seat;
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
    if (isOpen(state)) return move.kind === 'resign' ? calledOff(state) : new Refusal(messages.say('waitForFriend'));
    const duel = playDuel(state.duel, side, move, random);
    if (duel instanceof Refusal) return duel;
    return duel === state.duel ? state : afterBots({ ...state, duel }, random);
  },

  view(state: State, viewer: Actor): View {
    const { duel, seats } = state;
    const side = sideOf(state, viewer.id);
    return {
      duel: viewDuel(duel, side),
      seats: [viewSeat(seats[0]), viewSeat(seats[1])],
      record: duel.ending && duel.ready.every(Boolean) ? duel : null,
      rematch: rematchFor(state, side),
    };
  },

  eject(state: State, personId: string): State {
    for (const side of SIDES) {
      const seat = state.seats[side];
      if (seat.kind !== 'person' || seat.person?.personId !== personId) continue;
      const ended = isOpen(state) ? calledOff(state) : { ...state, duel: resign(state.duel, side) };
      return { ...ended, seats: withSide(state.seats, side, { ...seat, playerId: null }) };
    }
    return state;
  },

  isOver: (state: State): boolean => state.duel.ending !== null,
  members: ({ seats, watcher }: State): PlayerId[] => [...seats.map(holderOf), watcher].filter((id) => id !== null),
  isOpen,
};
