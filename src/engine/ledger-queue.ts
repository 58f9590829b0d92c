import * as z from 'zod';
import type { Log } from '../lib/log.js';
import type { Collection } from '../store/collection.js';
import type { Store } from '../store/store.js';

interface PendingRecord {
  game: string;
  match: string;
}

type Recorder = (matchId: string) => Promise<void>;

function idOf({ game, match }: PendingRecord): string {
  return `${game}-${match}`;
}

/**
 * Statistics and archives are derived from matches. A note is written before a move that changes them and removed
 * once they are up to date, so that after a crash only the noted matches need a look.
 */
export class LedgerQueue {
  readonly #notes: Collection<PendingRecord>;
  readonly #recorders = new Map<string, Recorder>();
  readonly #failed = new Map<string, PendingRecord>();
  readonly #log: Log;

  constructor(store: Store, log: Log) {
    this.#notes = store.collection('unsettled', { schema: z.object({ game: z.string(), match: z.string() }) });
    this.#log = log;
  }

  register(game: string, recorder: Recorder): void {
    this.#recorders.set(game, recorder);
  }

  async note(pending: PendingRecord): Promise<void> {
    await this.#notes.update(idOf(pending), (noted) => noted ?? pending);
  }

  /**
   * Brings the records of a match up to date. It never rejects, since the move is already saved; `retry` tries again.
   */
  async record(pending: PendingRecord): Promise<void> {
    try {
      await this.#recorders.get(pending.game)?.(pending.match);
      await this.#notes.remove(idOf(pending));
      this.#failed.delete(idOf(pending));
    } catch (error) {
      this.#failed.set(idOf(pending), pending);
      this.#log(`The statistics of ${idOf(pending)} are behind, and will be tried again`, error);
    }
  }

  async retry(): Promise<void> {
    for (const pending of [...this.#failed.values()]) await this.record(pending);
  }

  /** Records the matches that a crash left noted. It runs at start-up, before any move. */
  async catchUp(): Promise<void> {
    for await (const [, pending] of this.#notes.scan()) await this.record(pending);
  }
}
