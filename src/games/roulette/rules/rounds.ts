import type { Context } from '../../../engine/game.js';
import { staked } from './seats.js';
import { POCKETS, returnOn } from './spots.js';
import { CENTS_PER_CHIP, type HistoryEntry, type Seat, type Table, type TableRules } from './state.js';

const SPINS_KEPT = 12;
/** The bank is filled again once it falls under this share of its size. */
const LOW_BANK = 0.25;

type Unnumbered<Line> = Line extends HistoryEntry ? Omit<Line, 'key'> : never;

function addToHistory(table: Table, lines: Unnumbered<HistoryEntry>[]): Table {
  const entries = lines.map((line, index) => ({ ...line, key: String(table.entriesMade + index + 1) }));
  return { ...table, entriesMade: table.entriesMade + entries.length, unarchived: [...table.unarchived, ...entries] };
}

function refillBank(table: Table, date: number): Table {
  const chips = table.rules.bank - table.bank;
  if (chips === 0) return table;
  const refilled = { ...table, bank: table.rules.bank, books: table.books + chips * CENTS_PER_CHIP };
  return addToHistory(refilled, [{ type: 'bank', round: table.round.number, date, chips }]);
}

export function configure(table: Table, rules: TableRules, date: number): Table {
  if (table.round.bets.length > 0) return { ...table, nextRules: rules };
  const configured = { ...table, rules, nextRules: null };
  return rules.bank === table.rules.bank ? configured : refillBank(configured, date);
}

export function spin(table: Table, { random, date }: Context): Table {
  const number = random(POCKETS);
  const round = table.round.number;
  const lines: Unnumbered<HistoryEntry>[] = [];
  let { bank } = table;
  const seats = table.seats.map((seat): Seat => {
    if (seat.result) return seat;
    const bets = table.round.bets
      .filter((bet) => bet.holder === seat.holder)
      .map(({ holder: _, ...bet }) => ({ ...bet, returned: returnOn(bet, number, table.rules.odds) }));
    const returned = bets.reduce((sum, bet) => sum + bet.returned, 0);
    bank += staked(bets) - returned;
    for (const bet of bets) lines.push({ type: 'bet', round, date, person: seat.person, number, ...bet });
    return { ...seat, chips: seat.chips + returned, result: { round, number, bets } };
  });
  const lastSpins = [{ round, number }, ...table.lastSpins].slice(0, SPINS_KEPT);
  const closed = { number: round, isOpen: false, bets: [], spinAt: null };
  const paid = addToHistory({ ...table, bank, seats, lastSpins, round: closed }, lines);
  const next = paid.nextRules ? configure(paid, paid.nextRules, date) : paid;
  return next.bank < next.rules.bank * LOW_BANK ? refillBank(next, date) : next;
}

/**
 * Opens the next round unless one is open. It also drops the entries up to `archived`, so that the state stays small.
 */
export function openRound(table: Table, archived: number): Table {
  if (table.round.isOpen) return table;
  return {
    ...table,
    round: { number: table.round.number + 1, isOpen: true, bets: [], spinAt: null },
    unarchived: table.unarchived.filter(({ key }) => Number(key) > archived),
  };
}
