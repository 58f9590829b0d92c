import type { Context, PlayerId } from '../../../engine/game.js';
import type { Person } from '../../../engine/people.js';
import { Refusal } from '../../../lib/refusal.js';
import { refuseTakenName, sameName } from '../../../school/players/person.js';
import { messages } from './messages.js';
import { type Bet, CENTS_PER_CHIP, type Departure, type Seat, type Table } from './state.js';

export const IDLE_MS: number = 15 * 60_000;
const DEPARTURES_KEPT = 40;

export function seatOf(table: Table, holder: PlayerId): Seat | undefined {
  return table.seats.find((seat) => seat.holder === holder);
}

export function withSeat(table: Table, seat: Seat): Table {
  return { ...table, seats: table.seats.map((other) => (other.holder === seat.holder ? seat : other)) };
}

export function staked(bets: { chips: number }[]): number {
  return bets.reduce((sum, bet) => sum + bet.chips, 0);
}

/** What a seat would have if its open bets were handed back. */
export function chipsWithBets({ round }: Table, { holder, chips }: Seat): number {
  return chips + staked(round.bets.filter((bet) => bet.holder === holder));
}

/** A countdown stops when the last bet is taken off. */
export function withBets(table: Table, bets: Bet[]): Table {
  return { ...table, round: { ...table.round, bets, spinAt: bets.length > 0 ? table.round.spinAt : null } };
}

export function seatPlayer(
  table: Table,
  newcomer: Pick<Seat, 'holder' | 'person' | 'cents' | 'chips' | 'activeAt' | 'activeDate'>,
): Table {
  let place = 0;
  while (table.seats.some((seat) => seat.place === place)) place++;
  return {
    ...table,
    books: table.books + newcomer.cents + newcomer.chips * CENTS_PER_CHIP,
    seats: [...table.seats, { ...newcomer, place, result: null }],
    departures: table.departures.filter(({ holder }) => holder !== newcomer.holder),
  };
}

/**
 * Whether a newcomer may have the seat of someone who last moved at `activeDate`. It goes by the calendar, because the
 * play clock stops with the server and yesterday's class would otherwise still fill the table.
 */
export function isAbandoned(activeDate: number, date: number): boolean {
  return date - activeDate >= IDLE_MS;
}

/** Frees the abandoned seats that stand in a newcomer's way, by filling the table or by having their name. */
function withRoomFor(table: Table, holder: PlayerId, name: string, date: number): Table {
  const abandoned = table.seats.filter((seat) => seat.holder !== holder && isAbandoned(seat.activeDate, date));
  const namesake = abandoned.find((seat) => sameName(seat.person.name, name));
  const gone = namesake ?? (table.seats.length >= table.rules.seats ? abandoned[0] : undefined);
  return gone ? withRoomFor(cashOut(table, gone, 'idle'), holder, name, date) : table;
}

export function join(
  found: Table,
  holder: PlayerId,
  person: Person,
  cents: number,
  { now, date }: Context,
): Table | Refusal {
  const table = withRoomFor(found, holder, person.name, date);
  const { seats, mostMoney } = table.rules;
  if (seatOf(table, holder)) return new Refusal(messages.say('alreadySeated'));
  if (table.seats.length >= seats) return new Refusal(messages.say('full'));
  if (cents <= 0) return new Refusal(messages.say('badMoney'), 'money');
  if (cents > mostMoney * 100) return new Refusal(messages.say('tooMuchMoney', { most: mostMoney }), 'money');
  const taken = refuseTakenName(
    person.name,
    table.seats.map((seat) => seat.person),
  );
  const chips = Math.floor((cents * 80) / (100 * CENTS_PER_CHIP));
  return (
    taken ??
    seatPlayer(table, { holder, person, cents: cents - chips * CENTS_PER_CHIP, chips, activeAt: now, activeDate: date })
  );
}

export function buy(table: Table, seat: Seat, chips: number): Table | Refusal {
  const most = Math.floor(seat.cents / CENTS_PER_CHIP);
  if (chips > most) return new Refusal(messages.say('cannotAfford', { most }), 'amount');
  return withSeat(table, { ...seat, cents: seat.cents - chips * CENTS_PER_CHIP, chips: seat.chips + chips });
}

export function cashOut(table: Table, seat: Seat, reason: Departure['reason']): Table {
  const { holder, person, cents } = seat;
  const { bets } = table.round;
  const total = cents + chipsWithBets(table, seat) * CENTS_PER_CHIP;
  return {
    ...withBets(
      table,
      bets.filter((bet) => bet.holder !== holder),
    ),
    books: table.books - total,
    seats: table.seats.filter((other) => other.holder !== holder),
    departures: [{ holder, person, cents: total, reason }, ...table.departures].slice(0, DEPARTURES_KEPT),
  };
}

/** Passes a player's seat and open bets to `heir`. With no heir, or one who has a seat already, it is cashed out. */
export function vacate(table: Table, holder: PlayerId, heir: PlayerId | null): Table {
  const seat = seatOf(table, holder);
  if (!seat) return table;
  if (heir === null || seatOf(table, heir)) return cashOut(table, seat, 'left');
  const passed = <Held extends { holder: PlayerId }>(held: Held): Held =>
    held.holder === holder ? { ...held, holder: heir } : held;
  return { ...withBets(table, table.round.bets.map(passed)), seats: table.seats.map(passed) };
}
