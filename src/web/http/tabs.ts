import type { Regions } from '../render/regions.js';
import type { Visit } from './visit.js';

const TABS_KEPT = 2000;

export interface Shown {
  stamp: string;
  regions: Regions;
  isReply: boolean;
}

/**
 * What each open page was last sent, by the id that its script makes up. It is only a saving: a reply need not draw the
 * screen as it was before the move, and the page's stream need not draw and send the move again.
 */
export class Tabs {
  #recent = new Map<string, Shown>();
  #older = new Map<string, Shown>();

  get(visit: Visit): Shown | undefined {
    const id = idOf(visit);
    return this.#recent.get(id) ?? this.#older.get(id);
  }

  set(visit: Visit, shown: Shown): void {
    const id = idOf(visit);
    if (id === '') return;
    if (this.#recent.set(id, shown).size >= TABS_KEPT) this.age();
  }

  /** Forgets the tabs that have been sent nothing since the last call. */
  age(): void {
    this.#older = this.#recent;
    this.#recent = new Map();
  }
}

function idOf({ request, query, sessionId }: Visit): string {
  const tab = request.get('Recreo-Tab') ?? query.text('tab');
  return tab === '' ? '' : `${sessionId} ${tab.slice(0, 20)}`;
}
