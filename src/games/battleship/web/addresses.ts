import type { Form } from '../../../lib/form.js';
import type { Space } from '../rules/space.js';
import { readLayer } from './forms.js';
import type { DuelOptions } from './present-duel.js';

export type Addresses = Pick<DuelOptions, 'layer' | 'layerPath' | 'actions'> & { pathTo(action?: string): string };

/** The addresses of a duel whose page is at `path`. In 3D they keep the layer that `query` asks for. */
export function addressesOf(path: string, space: Space, query: Form): Addresses {
  const layer = readLayer(query, space) ?? 0;
  const at = (shown: number, action = ''): string =>
    space.dimensions === 3 ? `${path}${action}?layer=${shown + 1}` : path + action;
  return {
    layer,
    layerPath: at,
    pathTo: (action) => at(layer, action),
    actions: { place: at(layer, '/place'), fire: at(layer, '/fire') },
  };
}
