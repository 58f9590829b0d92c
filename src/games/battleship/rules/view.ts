import type { Actor } from '../../../engine/game.js';
import type { Duel } from './duel/state.js';
import { type DuelView, viewDuel } from './duel/view.js';
import { otherSide, type Pair, type Side } from './sides.js';
import { awaitedSide, type Commander, holderOf, type State, sideOf } from './state.js';

/** A commander as others may see them: a person's ids are left out. */
export type CommanderView = Exclude<Commander, { kind: 'person' }> | { kind: 'person'; name: string };

export interface View {
  duel: DuelView;
  commanders: Pair<CommanderView>;
  awaited: Side | null;
  /** The whole duel, once it is over and nothing in it is secret. */
  finishedDuel: Duel | null;
  rematch: 'none' | 'possible' | 'asked' | 'offered';
}

export function rematchFor(state: State, side: Side | null): View['rematch'] {
  const { duel, seats, rematch } = state;
  if (side === null || !duel.ending || awaitedSide(state) !== null) return 'none';
  const rival = seats[otherSide(side)];
  if (rival.kind !== 'bot' && !holderOf(rival)) return 'none';
  if (!rematch || rematch.stage === 'over') return 'possible';
  return rematch.by === side || rematch.stage === 'playing' ? 'asked' : 'offered';
}

function viewCommander(commander: Commander): CommanderView {
  return commander.kind === 'person' ? { kind: 'person', name: commander.person?.name ?? '' } : commander;
}

export function viewGame(state: State, viewer: Actor): View {
  const { duel, seats } = state;
  const side = sideOf(state, viewer.id);
  return {
    duel: viewDuel(duel, side),
    commanders: [viewCommander(seats[0]), viewCommander(seats[1])],
    awaited: awaitedSide(state),
    finishedDuel: duel.ending && duel.ready.every(Boolean) ? duel : null,
    rematch: rematchFor(state, side),
  };
}
