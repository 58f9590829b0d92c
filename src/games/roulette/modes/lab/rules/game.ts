import type { Actor, Context } from '../../../../../engine/game.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { newLog } from '../../../../../quiz/answer-log.js';
import type { ClassRules, GameReport } from '../../../../../school/rooms/class-game.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { addBet } from '../../../rules/betting.js';
import { playInRound, type RoundMove, refuseEndedRound, roulette } from '../../../rules/game.js';
import { messages as tableMessages } from '../../../rules/messages.js';
import { openRound, spin } from '../../../rules/rounds.js';
import { chipsWithBets, seatOf, seatPlayer, withBets } from '../../../rules/seats.js';
import { BET_KINDS, type Spot } from '../../../rules/spots.js';
import type { Seat, Table, TableRules } from '../../../rules/state.js';
import { messages } from './messages.js';
import { simulate } from './simulate.js';
import { type Lab, labSchema, type Tab } from './state.js';
import { NO_BETS, sumOf, totalsOf } from './totals.js';
import { type LabView, viewLab } from './view.js';

export type Setup = Pick<Lab, 'points'>;

export type Move =
  | RoundMove
  | { type: 'ready'; round: number | null; isReady: boolean }
  | { type: 'continue'; round: number | null }
  | { type: 'show'; board: Tab }
  | { type: 'simulate'; spot: Spot };

/** The lab has no money, seat limit or bank limit, so only the odds matter. */
const RULES: TableRules = { odds: 'real', seats: 0, bank: 0, mostMoney: 0, countdownSeconds: 0 };

/** Seats newcomers, and hands back the open bets of anyone who has left. */
function seatPupils(lab: Lab, pupils: Pupil[], { now }: Context): Lab {
  const present = new Set(pupils.map(({ personId }) => personId));
  const seats = lab.table.seats.map((seat) =>
    present.has(seat.holder) ? seat : { ...seat, chips: chipsWithBets(lab.table, seat) },
  );
  const bets = lab.table.round.bets.filter(({ holder }) => present.has(holder));
  let table = withBets({ ...lab.table, seats }, bets);
  for (const { personId, name } of pupils) {
    if (seatOf(table, personId)) continue;
    table = seatPlayer(table, {
      holder: personId,
      person: { personId, name },
      cents: 0,
      chips: lab.points,
      activeAt: now,
      // The lab never removes an idle pupil, so this date is not read.
      activeDate: 0,
    });
  }
  return { ...lab, table, ready: lab.ready.filter((id) => present.has(id)) };
}

function spinForClass(lab: Lab, context: Context): Lab {
  // The lab keeps totals in place of a history of every bet.
  const table = { ...spin(lab.table, context), unarchived: [] };
  const bets = table.seats.flatMap(({ result }) => result?.bets ?? []);
  const kinds = { ...lab.kinds };
  for (const kind of BET_KINDS) kinds[kind] = sumOf([kinds[kind], totalsOf(bets.filter((bet) => bet.kind === kind))]);
  const spun = table.lastSpins.slice(0, 1).map(({ number }) => ({ ...totalsOf(bets), number }));
  return { ...lab, table, kinds, spins: [...lab.spins, ...spun], ready: [], board: 'table' };
}

function nextRound(lab: Lab, after: number | null, now: number): Lab {
  const { round, seats } = lab.table;
  // A "next round" from an earlier round must not dismiss a result that the class has not seen.
  if (round.isOpen || (after ?? round.number) !== round.number) return lab;
  const table = openRound({ ...lab.table, seats: seats.map((seat) => ({ ...seat, result: null })) }, 0);
  return { ...lab, table, openedAt: now, board: 'table' };
}

function playAsTeacher(lab: Lab, move: Move, context: Context): Lab | Refusal {
  if (move.type === 'spin') return refuseEndedRound(lab.table, undefined, move.round) ?? spinForClass(lab, context);
  if (move.type === 'continue') return nextRound(lab, move.round, context.now);
  if (move.type === 'show') return move.board === lab.board ? lab : { ...lab, board: move.board };
  if (move.type !== 'simulate') return new Refusal(messages.say('pupilsOnly'));
  const simulation = { serial: (lab.simulation?.serial ?? 0) + 1, ...simulate(move.spot, context.random) };
  return { ...lab, simulation, board: 'simulation' };
}

function betPoints(table: Table, seat: Seat, spot: Spot, points: number, now: number): Table | Refusal {
  return points > seat.chips
    ? new Refusal(messages.say('tooFewPoints', { count: seat.chips }), 'chips')
    : addBet(table, seat, spot, points, now);
}

function playAsPupil(lab: Lab, seat: Seat, move: Move, context: Context): Lab | Refusal {
  if (move.type !== 'bet' && move.type !== 'takeBack' && move.type !== 'ready') {
    return new Refusal(messages.say('teacherOnly'));
  }
  const ended = refuseEndedRound(lab.table, seat, move.round);
  if (ended) return ended;
  const others = lab.ready.filter((id) => id !== seat.holder);
  if (move.type === 'ready') return { ...lab, ready: move.isReady ? [...others, seat.holder] : others };
  const table =
    move.type === 'bet'
      ? betPoints(lab.table, seat, move.spot, move.chips, context.now)
      : playInRound(lab.table, seat, move, context);
  return table instanceof Refusal ? table : { ...lab, table, ready: others };
}

export const rouletteLab: ClassRules<Setup, Lab, Move, LabView> = {
  id: 'roulette-lab',
  schema: labSchema,

  start({ points }: Setup, pupils: Pupil[], context: Context): Lab {
    const empty: Lab = {
      points,
      table: roulette.start({ rules: RULES, archived: 0 }, context),
      openedAt: context.now,
      ready: [],
      spins: [],
      kinds: { straight: NO_BETS, parity: NO_BETS, row: NO_BETS, column: NO_BETS },
      simulation: null,
      board: 'table',
      isOver: false,
    };
    return seatPupils(empty, pupils, context);
  },

  play(lab: Lab, by: Actor, move: Move, _pupils: Pupil[], context: Context): Lab | Refusal {
    const seat = seatOf(lab.table, by.id);
    if (by.role === 'host') return playAsTeacher(lab, move, context);
    return seat ? playAsPupil(lab, seat, move, context) : new Refusal(tableMessages.say('notSeated'));
  },

  view: viewLab,
  pupilsChanged: seatPupils,
  /** Emptying the table hands back every open bet. */
  end: (lab: Lab, _pupils: Pupil[], context: Context): Lab => ({ ...seatPupils(lab, [], context), isOver: true }),
  isOver: (lab: Lab): boolean => lab.isOver,

  report: ({ table }: Lab): GameReport => ({
    log: newLog(),
    scores: Object.fromEntries(
      table.seats.map((seat) => [seat.holder, tableMessages.say('pointsCount', { count: chipsWithBets(table, seat) })]),
    ),
  }),
};
