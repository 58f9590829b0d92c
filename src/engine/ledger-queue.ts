import { z } from 'zod';
import type { Log } from '../lib/log.js';
import type { Collection } from '../store/collection.js';
import type { Store } from '../store/store.js';

interface Debt {
  game: string;
  match: string;
}

type Settler = (matchId: string) => Promise<void>;

function idOf({ game, match }: Debt): string {
  return `${game}-${match}`;
}

/**
 * Statistics and archives are derived from matches. A note is written before a move that changes them and removed
 * once they are up to date, so that after a crash only the noted matches need a look.
 */
export class Settlements {
  readonly #notes: Collection<Debt>;
  readonly #settlers = new Map<string, Settler>();
  readonly #failed = new Map<string, Debt>();
  readonly #log: Log;

  constructor(store: Store, log: Log) {
    this.#notes = store.collection('unsettled', { schema: z.object({ game: z.string(), match: z.string() }) });
    this.#log = log;
  }

  register(game: string, settler: Settler): void {
    this.#settlers.set(game, settler);
  }

  async note(debt: Debt): Promise<void> {
    await this.#notes.update(idOf(debt), (noted) => noted ?? debt);
  }

  /** Never fails: the move is already safe, so a failure here waits for `retry`. */
  async settle(debt: Debt): Promise<void> {
    try {
      await this.#settlers.get(debt.game)?.(debt.match);
      await this.#notes.remove(idOf(debt));
      this.#failed.delete(idOf(debt));
    } catch (error) {
      this.#failed.set(idOf(debt), debt);
      this.#log(`The statistics of ${idOf(debt)} are behind, and will be tried again`, error);
    }
  }

  async retry(): Promise<void> {
    for (const debt of [...this.#failed.values()]) await this.settle(debt);
  }

  /** Runs at start-up, before any move. */
  async catchUp(): Promise<void> {
    for await (const [, debt] of this.#notes.scan()) await this.settle(debt);
  }
}
