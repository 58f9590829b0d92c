import type { Regions } from '../render/regions.js';

const TABS_KEPT = 2000;

export interface LastSent {
  stamp: string;
  regions: Regions;
  isReply: boolean;
}

/**
 * A cache of what each browser tab was last sent. With it, a reply need not render the screen as it was before the
 * move, and the tab's stream need not send the same move again. Losing an entry only costs that work.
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
