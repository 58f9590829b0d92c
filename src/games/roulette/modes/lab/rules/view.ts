import type { Actor } from '../../../../../engine/game.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { chipsWithBets, seatOf, staked } from '../../../rules/seats.js';
import type { Bet, SpinResult } from '../../../rules/state.js';
import { type BetView, type TableView, viewTable } from '../../../rules/view.js';
import type { Lab } from './state.js';
import { totalsOf } from './totals.js';

/** `result` is set from a spin until the next round opens. */
type SharedView = TableView & { isOver: boolean; startingPoints: number; result: SpinResult | null };

/** `me` is null whenever the pupil cannot bet. `points` leaves out what is on the cloth. */
export type PupilView = SharedView & { for: 'pupil'; points: number; isReady: boolean };

/** `points` includes the `staked` ones. `gain` is from the spin on show. */
export type Bettor = Pupil & { points: number; staked: number; gain: number; isReady: boolean };

export type ClassView = SharedView &
  Pick<Lab, 'board' | 'spins' | 'kinds' | 'simulation' | 'openedAt'> & { for: 'class'; pupils: Bettor[] };

export type LabView = PupilView | ClassView;

/** Views the table with only the viewer's own seat, so that a classmate's move does not change the view. */
function sharedView({ table, points, isOver }: Lab, viewer: Actor): SharedView {
  const seats = table.seats.filter(({ holder }) => holder === viewer.id);
  const [last] = table.lastSpins;
  const result = last && !table.round.isOpen ? (seats[0]?.result ?? { ...last, bets: [] }) : null;
  return { ...viewTable({ ...table, seats }, viewer), unit: 'points', isOver, startingPoints: points, result };
}

function totalsBySquare(bets: Bet[]): BetView[] {
  const totals = new Map<string, BetView>();
  for (const { kind, target, chips } of bets) {
    const sum = chips + (totals.get(kind + target)?.chips ?? 0);
    totals.set(kind + target, { kind, target, chips: sum, name: '', place: 0, isMine: false });
  }
  return [...totals.values()];
}

export function viewLab(lab: Lab, viewer: Actor, pupils: Pupil[], everyone: Pupil[]): LabView {
  if (viewer.role !== 'player') return viewForClass(lab, viewer, lab.isOver ? everyone : pupils);
  const common = sharedView(lab, viewer);
  const points = common.me?.chips ?? 0;
  const isReady = lab.ready.includes(viewer.id);
  const canBet = !lab.isOver && !common.result && !isReady && points + staked(common.bets) > 0;
  return { ...common, for: 'pupil', me: canBet ? common.me : null, points, isReady };
}

export function viewForClass(lab: Lab, viewer: Actor, pupils: Pupil[]): ClassView {
  const { table, ready, board, spins, kinds, simulation, openedAt } = lab;
  const common = sharedView(lab, viewer);
  const bettors = pupils.flatMap((pupil) => {
    const seat = seatOf(table, pupil.personId);
    if (!seat) return [];
    const points = chipsWithBets(table, seat);
    const gain = totalsOf(seat.result?.bets ?? []).net;
    return {
      ...pupil,
      points,
      gain,
      staked: points - seat.chips,
      isReady: points === 0 || ready.includes(pupil.personId),
    };
  });
  const bets = totalsBySquare(table.round.bets);
  return { ...common, for: 'class', bets, pupils: bettors, board, spins, kinds, simulation, openedAt };
}
