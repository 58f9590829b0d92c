import { pick } from '../../../src/engine/random.js';
import { TABS } from '../../../src/games/roulette/modes/lab/rules/state.js';
import { BET_KINDS, TARGETS } from '../../../src/games/roulette/rules/spots.js';
import { HOST, PUPILS } from '../../conformance/class-subject.js';

/** Any move of the lab, now and then by the wrong person or for an old round. */
export function randomLabMove({ table }, random) {
  const kind = pick(BET_KINDS, random);
  const spot = { kind, target: pick(TARGETS[kind], random) };
  const round = pick([null, table.round.number, table.round.number, 1], random);
  const bet = { type: 'bet', round, spot, chips: 1 + random(30) };
  const placed = table.round.bets[0] ?? spot;
  const byPupil = [
    bet,
    bet,
    bet,
    { type: 'takeBack', round, spot: { kind: placed.kind, target: placed.target } },
    { type: 'ready', round, isReady: random(2) === 0 },
  ];
  const byTeacher = [
    { type: table.round.isOpen ? 'spin' : 'continue', round },
    { type: 'continue', round },
    random(10) === 0 ? { type: 'simulate', spot } : { type: 'show', board: pick(TABS, random) },
  ];
  if (random(15) === 0) return [pick([HOST, ...PUPILS], random), pick([...byPupil, ...byTeacher], random)];
  return random(2) === 0 ? [HOST, pick(byTeacher, random)] : [pick(PUPILS, random), pick(byPupil, random)];
}
