import type { Actor } from '../../../engine/game.js';
import { type ContestView, viewContest } from './contest-view.js';
import { freeSeats, isInCharge, type State } from './state.js';

export interface View {
  contest: ContestView;
  seats: { name: string; isMine: boolean }[];
  freeSeats: number;
  isInCharge: boolean;
  code: string | null;
}

export function viewGame(state: State, viewer: Actor): View {
  return {
    contest: viewContest(state.contest),
    seats: state.seats.map(({ person, holder }) => ({ name: person.name, isMine: holder === viewer.id })),
    freeSeats: freeSeats(state),
    isInCharge: isInCharge(state, viewer),
    code: viewer.role === 'spectator' ? null : state.code,
  };
}
