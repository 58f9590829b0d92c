import { Refusal } from '../../../lib/refusal.js';
import type { Editions } from '../../../school/banks/editions.js';
import { readName } from '../../../school/players/person.js';
import type { Players } from '../../../school/players/players.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Terms } from '../rules/contest.js';
import type { Move } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import type { TurnMove } from '../rules/turns.js';

export const TURN_ACTIONS = ['roll', 'move', 'category', 'answer', 'continue'] as const;

/** A missing or unreadable number matches nothing, so the rules refuse it. */
export function numberIn({ form }: Visit, field: string): number {
  return form.wholeNumber(field) ?? -1;
}

export async function readTurnMove(
  kind: TurnMove['kind'],
  visit: Visit,
  terms: Terms,
  editions: Editions,
): Promise<TurnMove | Refusal> {
  const step = numberIn(visit, 'step');
  if (kind === 'roll' || kind === 'continue') return { kind, step };
  if (kind === 'answer') return { kind, step, form: visit.form };
  const cards = (await editions.get(terms.edition))?.cards;
  if (!cards) return new Refusal(messages.say('questionsLost'));
  if (kind === 'move') return { kind, step, cards, square: numberIn(visit, 'square') };
  return { kind, step, cards, category: numberIn(visit, 'category') };
}

export async function readSitting(visit: Visit, players: Players): Promise<Move | Refusal> {
  const name = readName(visit.form.text('name'));
  if (name instanceof Refusal) return name;
  return { kind: 'sit', person: await players.proposeName(await visit.player(), name) };
}
