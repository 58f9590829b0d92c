import type { Actor } from '../../../engine/game.js';
import type { Ledger, Matches } from '../../../engine/matches.js';
import type { Language } from '../../../lib/i18n/language.js';
import { newId } from '../../../lib/ids.js';
import { notFound, Problem } from '../../../web/http/problem.js';
import { type Move, rematchOf, type Setup } from '../rules/game.js';
import { awaitedSide, type State } from '../rules/state.js';
import type { View } from '../rules/view.js';

export type Games = Matches<Setup, State, Move, View>;

function stageOf(state: State): 'withdrawn' | 'playing' | 'over' | null {
  if (!state.follows) return null;
  if (awaitedSide(state) !== null) return state.duel.ending ? 'withdrawn' : null;
  return state.duel.ending ? 'over' : 'playing';
}

/** Tells a finished match what became of its rematch, so that its button says what it will do. */
export function rematchLedger(amend: Games['amend']): Ledger<State> {
  return {
    mark: stageOf,
    async record({ id, state }): Promise<void> {
      const stage = stageOf(state);
      if (!stage || !state.follows) return;
      await amend(state.follows.id, (earlier) => {
        if (earlier.rematch?.id !== id) return earlier;
        return { ...earlier, rematch: stage === 'withdrawn' ? null : { ...earlier.rematch, stage } };
      });
    },
  };
}

/**
 * Asks for a rematch or accepts one, and returns its id. The first request stores that id, so both players reach the
 * same match even if they ask at once. Rematches that have been played are passed over, so they also meet if one of
 * them asks from an older game's page.
 */
export async function enterRematch(matches: Games, id: string, player: Actor, language: Language): Promise<string> {
  const played = await matches.play(id, player, { kind: 'rematch', id: newId() });
  if (played?.refusal) throw new Problem(422, played.refusal.reason);
  const rematch = played?.after.state.rematch;
  if (!played || !rematch) throw notFound();
  const { state } = await matches.start(rematch.id, language, rematchOf(id, played.after.state, rematch.by));
  if (state.duel.ending && awaitedSide(state) === null) return enterRematch(matches, rematch.id, player, language);
  await matches.play(rematch.id, player, { kind: 'accept' });
  return rematch.id;
}
