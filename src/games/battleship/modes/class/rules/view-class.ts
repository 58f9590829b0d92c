import type { Actor } from '../../../../../engine/game.js';
import { total } from '../../../../../lib/lists.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import type { BotName } from '../../../rules/bots/index.js';
import { CRAFTS } from '../../../rules/crafts/index.js';
import { fleetFor } from '../../../rules/fleets.js';
import type { Pair, Side } from '../../../rules/sides.js';
import { type Contender, contenderOf } from './contender.js';
import { type Damage, damageOf } from './damage.js';
import { asksQuestions, type Duellist, isAwaited, type Pairing, type Play } from './state.js';

export type Task = 'placing' | 'answering' | 'firing';

export interface Lane extends Contender, Damage {
  hasWon: boolean;
  /** What the duel waits for from this side. Only the teacher is told. */
  awaited: { pupilId: string; task: Task; since: number } | null;
}

export interface ClassView {
  for: 'class';
  bot: BotName;
  /** How many of each a fleet has. */
  crafts: number;
  squares: number;
  firstDuels: { over: number; count: number };
  duels: { number: number; lanes: Pair<Lane>; isOver: boolean }[];
  standings: (Pupil & { sunk: number; shots: number })[];
  isOver: boolean;
}

function awaitedOf(play: Play, pairing: Pairing, side: Side): Lane['awaited'] {
  const { pupilId, since, step } = pairing.seats[side];
  if (pupilId === null || !isAwaited(pairing, side)) return null;
  const task = !pairing.duel.ready[side]
    ? 'placing'
    : asksQuestions(play) && step !== 'earned'
      ? 'answering'
      : 'firing';
  return { pupilId, task, since };
}

export function classView(play: Play, viewer: Actor, pupils: Pupil[]): ClassView {
  const fleet = fleetFor(play.space);
  const laneOf = (pairing: Pairing, side: Side): Lane => ({
    ...contenderOf(pairing.seats[side], pupils),
    ...damageOf(pairing.duel)[side],
    hasWon: pairing.duel.ending?.winner === side,
    awaited: viewer.role === 'host' ? awaitedOf(play, pairing, side) : null,
  });
  const standingOf = (duellist: Duellist): ClassView['standings'] => {
    const pupil = pupils.find(({ personId }) => personId === duellist.pupilId);
    return pupil ? [{ ...pupil, sunk: duellist.sunk, shots: duellist.shotsToSink ?? duellist.shots }] : [];
  };
  const latest = new Map(play.pairings.flatMap(({ seats }) => seats.map((seat) => [seat.pupilId, seat])));
  // A duel that is over gives up its place when one of its pupils moves on.
  const shown = play.pairings.filter(({ seats }) =>
    seats.every((seat) => seat.pupilId === null || latest.get(seat.pupilId) === seat),
  );
  const firsts = play.pairings.filter(({ isExtra }) => !isExtra);
  return {
    for: 'class',
    bot: play.bot,
    crafts: fleet.length,
    squares: total(fleet.map((craft) => CRAFTS[craft].size)),
    firstDuels: { over: firsts.filter(({ duel }) => duel.ending).length, count: firsts.length },
    duels: shown.map((pairing) => ({
      number: play.pairings.indexOf(pairing) + 1,
      lanes: [laneOf(pairing, 0), laneOf(pairing, 1)],
      isOver: pairing.duel.ending !== null,
    })),
    standings: [...latest.values()].flatMap(standingOf),
    isOver: play.isOver,
  };
}
