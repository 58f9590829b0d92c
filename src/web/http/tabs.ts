import type { Regions } from '../render/regions.js';

const TABS_KEPT = 2000;

export interface LastSent {
  stamp: string;
  regions: Regions;
  isReply: boolean;
}

/**
 * What each open page was last sent, by the id that its script makes up. It is only a saving: a reply need not draw the
 * screen as it was before the move, and the page's stream need not draw and send the move again.
 */
export class Tabs {
  #recent = new Map<string, LastSent>();
  #older = new Map<string, LastSent>();

  get(id: string): LastSent | undefined {
    return this.#recent.get(id) ?? this.#older.get(id);
  }

  set(id: string, shown: LastSent): void {
    if (this.#recent.set(id, shown).size >= TABS_KEPT) this.age();
  }

  /** Forgets the tabs that have been sent nothing since the last call. */
  age(): void {
    this.#older = this.#recent;
    this.#recent = new Map();
  }
}
