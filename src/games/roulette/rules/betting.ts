import { Refusal } from '../../../lib/refusal.js';
import { messages } from './messages.js';
import { withBets, withSeat } from './seats.js';
import { isSameSpot, ODDS, type Spot, winningNumbers, wins } from './spots.js';
import type { Seat, Table } from './state.js';

/** The largest bet on a spot that the bank could pay. Losing stakes do not count, since they can be taken back. */
function mostCovered({ bank, round, rules }: Table, spot: Spot): number {
  const odds = ODDS[rules.odds];
  const owedOn = (number: number): number =>
    round.bets.reduce((sum, bet) => sum + (wins(bet, number) ? bet.chips * odds[bet.kind] : 0), 0);
  return Math.floor((bank - Math.max(...winningNumbers(spot).map(owedOn))) / odds[spot.kind]);
}

export function placeBet(table: Table, seat: Seat, spot: Spot, chips: number, now: number): Table | Refusal {
  if (chips > seat.chips) return new Refusal(messages.say('tooFewChips', { chips: seat.chips }), 'chips');
  const most = mostCovered(table, spot);
  if (chips > most) return new Refusal(messages.say('bankTooLow', { most }), 'chips');
  return addBet(table, seat, spot, chips, now);
}

/** Moves chips that the seat has to the cloth, without asking whether the bank can cover them. */
export function addBet(table: Table, seat: Seat, spot: Spot, chips: number, now: number): Table {
  const { round, rules } = table;
  const earlier = round.bets.find((bet) => bet.holder === seat.holder && isSameSpot(bet, spot));
  const bets = [
    ...round.bets.filter((bet) => bet !== earlier),
    { holder: seat.holder, ...spot, chips: chips + (earlier?.chips ?? 0) },
  ];
  const spinAt = round.spinAt ?? (rules.countdownSeconds > 0 ? now + rules.countdownSeconds * 1000 : null);
  return withSeat({ ...table, round: { ...round, bets, spinAt } }, { ...seat, chips: seat.chips - chips });
}

export function takeBack(table: Table, seat: Seat, spot: Spot): Table | Refusal {
  const taken = table.round.bets.find((bet) => bet.holder === seat.holder && isSameSpot(bet, spot));
  if (!taken) return new Refusal(messages.say('noSuchBet'));
  const bets = table.round.bets.filter((bet) => bet !== taken);
  return withSeat(withBets(table, bets), { ...seat, chips: seat.chips + taken.chips });
}
