import { Refusal } from '../../../lib/refusal.js';
import type { Visit } from '../../../web/http/visit.js';
import { contains, type Space } from '../rules/space.js';
import { readLayer, readSquare } from './forms.js';
import type { DuelOptions } from './present-duel.js';

export type Addresses = Pick<DuelOptions, 'layer' | 'layerPath' | 'actions'> & {
  pathTo(action?: string): string;
  /** The form has turned the board to another layer. */
  hasTurned: boolean;
};

/** The addresses of a duel whose page is at `path`. In 3D they keep the layer on show, or turn to a typed square's. */
export function addressesOf(path: string, space: Space, { query, form }: Visit): Addresses {
  const asked = readLayer(query, space) ?? 0;
  const typed = readSquare(form, asked);
  const layer = !(typed instanceof Refusal) && contains(space, typed) ? typed.z : asked;
  const at = (shown: number, action = ''): string =>
    space.dimensions === 3 ? `${path}${action}?layer=${shown + 1}` : path + action;
  return {
    layer,
    hasTurned: layer !== asked,
    layerPath: at,
    pathTo: (action) => at(layer, action),
    actions: { place: at(layer, '/place'), fire: at(layer, '/fire') },
  };
}
