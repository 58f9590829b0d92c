import type { Actor } from '../../../engine/game.js';
import type { Duel } from './duel/state.js';
import type { DuelView } from './duel/view.js';
import { viewDuel } from './duel/view.js';
import type { Pair, Side } from './sides.js';
import { otherSide } from './sides.js';
import type { Commander, State } from './state.js';
import { holderOf, sideOf } from './state.js';

/** A commander as others may see them: a person's ids are left out. */
export type CommanderView = Exclude<Commander, { kind: 'person' }> | { kind: 'person'; name: string };

export interface View {
  duel: DuelView;
  commanders: Pair<CommanderView>;
  /** The whole duel, once it is over and nothing in it is secret. */
  record: Duel | null;
  rematch: 'none' | 'possible' | 'asked' | 'offered';
}

export function rematchFor({ duel, seats, rematch }: State, side: Side | null): View['rematch'] {
  if (side === null || !duel.ending) return 'none';
  const rival = seats[otherSide(side)];
  if (rival.kind === 'bot') return 'possible';
  if (!holderOf(rival)) return 'none';
  return rematch ? (rematch.by === side ? 'asked' : 'offered') : 'possible';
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
    record: duel.ending && duel.ready.every(Boolean) ? duel : null,
    rematch: rematchFor(state, side),
  };
}
