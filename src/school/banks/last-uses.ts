import * as z from 'zod';
import { DAY_MS } from '../../lib/days.js';
import type { Collection } from '../../store/collection.js';
import type { Store } from '../../store/store.js';

const HOUR_MS = 3_600_000;
const DOCUMENT = 'all';

/** When each edition, picture or new bank was last used, so that a sweep spares it while nothing mentions it yet. */
export class LastUses {
  readonly #stored: Collection<Record<string, number>>;
  readonly #sinceStart = new Map<string, number>();

  constructor(store: Store) {
    this.#stored = store.collection('last-uses', { schema: z.record(z.string(), z.number()) });
  }

  /** Writes at most once an hour for each id. A full disk must not stop a game, so it never fails. */
  async note(ids: string[]): Promise<void> {
    const now = Date.now();
    for (const id of ids) this.#sinceStart.set(id, now);
    await this.#stored
      .update(DOCUMENT, (times) => {
        const stale = ids.filter((id) => (times?.[id] ?? 0) < now - HOUR_MS);
        return stale.length > 0 ? { ...times, ...Object.fromEntries(stale.map((id) => [id, now])) } : times;
      })
      .catch(() => undefined);
  }

  /** Forgets what was not used in the day before `now`. The returned function also counts later uses. */
  async recent(now: number): Promise<(id: string) => boolean> {
    for (const [id, at] of this.#sinceStart) if (at < now - DAY_MS) this.#sinceStart.delete(id);
    const times = await this.#stored.update(
      DOCUMENT,
      (known) => known && Object.fromEntries(Object.entries(known).filter(([, at]) => at + HOUR_MS >= now - DAY_MS)),
    );
    return (id) => this.#sinceStart.has(id) || times?.[id] !== undefined;
  }
}
