import type { Form } from '../../../../lib/form.js';
import { Refusal } from '../../../../lib/refusal.js';
import { ORIENTATIONS } from '../../rules/craft.js';
import { CRAFT_NAMES } from '../../rules/crafts/index.js';
import type { DuelMove } from '../../rules/duel/moves.js';
import { messages } from '../../rules/messages.js';
import { layersOf, type Point, type Space } from '../../rules/space.js';
import { readSquareName } from '../../rules/square-names.js';

/** The layer that an address asks for, from 0, or null if it asks for none that there is. */
export function readLayer(query: Form, space: Space): number | null {
  const layer = query.wholeNumber('layer', 1, layersOf(space));
  return layer === null ? null : layer - 1;
}

function readSquare(form: Form, layer: number): Point | Refusal {
  // A clicked square comes after whatever was left in the text field.
  const named = form.list('square').findLast((text) => text !== '') ?? '';
  return readSquareName(named, layer) ?? new Refusal(messages.say('badSquare'), 'square');
}

export function readShot(form: Form, layer: number): DuelMove | Refusal {
  const target = readSquare(form, layer);
  return target instanceof Refusal ? target : { kind: 'fire', target };
}

export function readArrangement(form: Form, layer: number): DuelMove | Refusal {
  const kind = form.oneOf('do', ['undo', 'random', 'ready'] as const);
  if (kind) return { kind };
  const craft = form.oneOf('craft', CRAFT_NAMES);
  const orientation = form.oneOf('orientation', ORIENTATIONS);
  if (!craft || !orientation) return new Refusal(messages.say('chooseCraft'));
  const tail = readSquare(form, layer);
  return tail instanceof Refusal ? tail : { kind: 'place', craft, orientation, tail };
}
