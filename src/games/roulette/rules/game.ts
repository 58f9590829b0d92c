import type { Actor, Context, Game, PlayerId } from '../../../engine/game.js';
import type { Person } from '../../../engine/people.js';
import { Refusal } from '../../../lib/refusal.js';
import { placeBet, takeBack } from './betting.js';
import { messages } from './messages.js';
import { configure, openRound, spin } from './rounds.js';
import { buy, cashOut, IDLE_MS, join, seatOf, withSeat } from './seats.js';
import type { Spot } from './spots.js';
import { CENTS_PER_CHIP, type Seat, type Table, type TableRules, tableSchema } from './state.js';
import { type TableView, viewTable } from './view.js';

/** `archived`, here and in moves, is the serial number of the last history entry that the archive holds. */
export interface Setup {
  rules: TableRules;
  archived: number;
}

/** A null round means whichever round the player is in. */
export type RoundMove = { round: number | null } & (
  | { type: 'bet'; spot: Spot; chips: number }
  | { type: 'takeBack'; spot: Spot }
  | { type: 'spin' }
);

type SeatedMove =
  | RoundMove
  | { type: 'buy'; chips: number }
  | { type: 'continue'; round: number | null; archived: number }
  | { type: 'leave' };

export type Move =
  | SeatedMove
  | { type: 'join'; person: Person; cents: number; archived: number }
  | { type: 'configure'; rules: TableRules };

export function refuseEndedRound(table: Table, seat: Seat | undefined, asked: number | null): Refusal | null {
  const round = asked ?? seat?.result?.round ?? table.round.number;
  if (round === table.round.number && table.round.isOpen && !seat?.result) return null;
  const ended = [...table.lastSpins, seat?.result].find((spun) => spun?.round === round);
  return new Refusal(
    ended ? messages.say('roundEndedOn', { round, number: ended.number }) : messages.say('roundEnded'),
  );
}

export function playInRound(table: Table, seat: Seat, move: RoundMove, context: Context): Table | Refusal {
  const ended = refuseEndedRound(table, seat, move.round);
  if (ended) return ended;
  if (move.type === 'bet') return placeBet(table, seat, move.spot, move.chips, context.now);
  if (move.type === 'takeBack') return takeBack(table, seat, move.spot);
  return table.rules.countdownSeconds > 0
    ? new Refusal(messages.say('cannotSpin'))
    : spin(withSeat(table, seat), context);
}

function playSeated(table: Table, seat: Seat, move: SeatedMove, context: Context): Table | Refusal {
  if (move.type === 'buy') return buy(table, seat, move.chips);
  if (move.type === 'leave') return cashOut(table, seat, 'left');
  if (move.type !== 'continue') return playInRound(table, seat, move, context);
  // A "keep betting" from an earlier round must not dismiss a result that the player has not seen.
  if (!seat.result || (move.round ?? seat.result.round) !== seat.result.round) return table;
  return withSeat(openRound(table, move.archived), { ...seat, result: null });
}

function dueAt({ seats, round }: Table): number | null {
  const deadlines = [round.spinAt ?? [], ...seats.map((seat) => seat.activeAt + IDLE_MS)].flat();
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}

export const roulette: Game<Setup, Table, Move, TableView> = {
  id: 'roulette',
  schema: tableSchema,

  start: ({ rules, archived }: Setup): Table => ({
    rules,
    nextRules: null,
    bank: rules.bank,
    books: rules.bank * CENTS_PER_CHIP,
    seats: [],
    round: { number: 1, isOpen: true, bets: [], spinAt: null },
    lastSpins: [],
    departures: [],
    entriesMade: archived,
    unarchived: [],
  }),

  play(table: Table, by: Actor, move: Move, context: Context): Table | Refusal {
    if (move.type === 'configure') return configure(table, move.rules, context.date);
    if (move.type === 'join') return join(openRound(table, move.archived), by.id, move.person, move.cents, context);
    const seat = seatOf(table, by.id);
    if (!seat) return new Refusal(messages.say('notSeated'));
    return playSeated(table, { ...seat, activeAt: context.now, activeDate: context.date }, move, context);
  },

  view: viewTable,
  isOver: (): boolean => false,
  isOpen: (): boolean => true,
  members: (table: Table): PlayerId[] => table.seats.map((seat) => seat.holder),

  clock: {
    dueAt,
    expire(table: Table, context: Context): Table {
      const idle = table.seats.find((seat) => seat.activeAt + IDLE_MS === dueAt(table));
      return idle ? cashOut(table, idle, 'idle') : spin(table, context);
    },
  },

  eject(table: Table, personId: string): Table {
    const seat = table.seats.find(({ person }) => person.personId === personId);
    return seat ? cashOut(table, seat, 'removed') : table;
  },
};
