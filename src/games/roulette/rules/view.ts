import type { Actor } from '../../../engine/game.js';
import { seatOf } from './seats.js';
import type { Spot } from './spots.js';
import type { Departure, SpinResult, Table, TableRules } from './state.js';

interface Occupant {
  name: string;
  place: number;
  isMine: boolean;
}

export type BetView = Spot & Occupant & { chips: number };

/** The public table calls its stakes chips, and the class lab calls them points. */
export type Unit = 'chips' | 'points';

export interface TableView {
  unit: Unit;
  rules: TableRules;
  bank: number;
  round: number;
  spinAt: number | null;
  /** The open bets, in the order in which they were placed. */
  bets: BetView[];
  seats: (Occupant & { chips: number })[];
  /** When each seat last moved, by the calendar. Only someone who has no seat needs it. */
  activeDates: number[];
  lastNumbers: number[];
  me: { name: string; place: number; cents: number; chips: number; result: SpinResult | null } | null;
  departure: (Pick<Departure, 'cents' | 'reason'> & { name: string }) | null;
}

export function viewTable(table: Table, viewer: Actor): TableView {
  const occupants = new Map(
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
      const occupant = occupants.get(holder);
      return occupant ? { ...occupant, ...bet } : [];
    }),
    seats: [...occupants.values()],
    activeDates: mine ? [] : table.seats.map(({ activeDate }) => activeDate),
    lastNumbers: table.lastSpins.map(({ number }) => number),
    me: mine
      ? { name: mine.person.name, place: mine.place, cents: mine.cents, chips: mine.chips, result: mine.result }
      : null,
    departure: departure ? { name: departure.person.name, cents: departure.cents, reason: departure.reason } : null,
  };
}
