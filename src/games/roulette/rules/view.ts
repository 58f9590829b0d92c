import type { Actor } from '../../../engine/game.js';
import { seatOf } from './seats.js';
import type { Spot } from './spots.js';
import type { Departure, Result, Table, TableRules } from './state.js';

export interface Sitter {
  name: string;
  place: number;
  isMine: boolean;
}

export type SeenBet = Spot & Sitter & { chips: number };

/** What stakes are called. */
export type Unit = 'chips' | 'points';

export interface TableView {
  unit: Unit;
  rules: TableRules;
  bank: number;
  round: number;
  spinAt: number | null;
  /** In the order placed. */
  bets: SeenBet[];
  seats: (Sitter & { chips: number })[];
  lastNumbers: number[];
  me: { name: string; place: number; cents: number; chips: number; result: Result | null } | null;
  departure: (Pick<Departure, 'cents' | 'reason'> & { name: string }) | null;
}

export function viewTable(table: Table, viewer: Actor): TableView {
  const sitters = new Map(
    table.seats.map(({ holder, person, place, chips }) => [
      holder,
      { name: person.name, place, chips, isMine: holder === viewer.id },
    ]),
  );
  const mine = seatOf(table, viewer.id);
  const departure = table.departures.find(({ holder }) => holder === viewer.id);
  return {
    unit: 'chips',
    rules: table.rules,
    bank: table.bank,
    round: table.round.number,
    spinAt: table.round.spinAt,
    bets: table.round.bets.flatMap(({ holder, ...bet }) => {
      const sitter = sitters.get(holder);
      return sitter ? { ...sitter, ...bet } : [];
    }),
    seats: [...sitters.values()],
    lastNumbers: table.lastSpins.map(({ number }) => number),
    me: mine
      ? { name: mine.person.name, place: mine.place, cents: mine.cents, chips: mine.chips, result: mine.result }
      : null,
    departure: departure ? { name: departure.person.name, cents: departure.cents, reason: departure.reason } : null,
  };
}
