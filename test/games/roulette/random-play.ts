import { pick } from '../../../src/engine/random.js';
import { BET_KINDS, TARGETS } from '../../../src/games/roulette/rules/spots.js';
import { player } from '../../support/random.js';

export const HOLDERS = ['a', 'b', 'c', 'd'];

export function randomRules(random) {
  return {
    seats: 3,
    bank: pick([200, 2000, 100_000], random),
    mostMoney: 1000,
    odds: pick(['house', 'real'], random),
    countdownSeconds: pick([0, 0, 20], random),
  };
}

export function randomMove(table, random) {
  const holder = pick(HOLDERS, random);
  const kind = pick(BET_KINDS, random);
  // Few targets, so that bets pile up on the same numbers and strain the bank.
  const spot = { kind, target: pick(TARGETS[kind].slice(0, 3), random) };
  const round = pick([null, table.round.number, table.round.number, table.round.number - 1], random);
  const bet = { type: 'bet', round, spot, chips: 1 + random(pick([5, 100], random)) };
  const keepBetting = { type: 'continue', round: null, archived: table.entriesMade };
  const moves = [
    ...Array(6).fill(bet),
    ...Array(3).fill(keepBetting),
    { type: 'join', person: { personId: `${holder}-1`, name: holder }, cents: random(110_000), archived: 0 },
    { type: 'takeBack', round, spot },
    { type: 'spin', round },
    { type: 'buy', chips: 1 + random(100) },
    pick([{ type: 'leave' }, { type: 'configure', rules: randomRules(random) }, bet, bet], random),
  ];
  return [player(holder), pick(moves, random)];
}
