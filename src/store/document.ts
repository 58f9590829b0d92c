import { type Adapter, Low } from 'lowdb';
import type { Boxed } from './document-file.js';
import { WriteError } from './errors.js';

/** Returns the next value and a result for the caller. If the value is the same object, nothing is written. */
export type Transaction<T, Result> = (current: T | undefined) => { next: T | undefined; result: Result };

/** `before` and `after` span the whole write, which other changes may have shared. */
export interface Committed<T, Result> {
  before: T | undefined;
  after: T | undefined;
  result: Result;
}

type WriteHook<T> = (before: T | undefined, after: T | undefined) => Promise<void>;

interface PendingChange<T> {
  /** Applies the change to the draft, and returns the new draft. */
  apply(draft: T | undefined): T | undefined;
  succeed(before: T | undefined, after: T | undefined): void;
  fail(error: unknown): void;
}

/** One stored value. Changes run one at a time, and those that wait share a write. Readers see only what is on disk. */
export class Document<T> {
  usedSinceSweep = true;
  readonly #low: Low<Boxed<T>>;
  readonly #beforeWrite: WriteHook<T>;
  readonly #afterWrite: WriteHook<T>;
  #committed: Promise<T | undefined> | null = null;
  #waiting: PendingChange<T>[] = [];
  #draining: Promise<void> | null = null;

  constructor(adapter: Adapter<Boxed<T>>, beforeWrite: WriteHook<T>, afterWrite: WriteHook<T>) {
    this.#low = new Low(adapter, null);
    this.#beforeWrite = beforeWrite;
    this.#afterWrite = afterWrite;
  }

  /** Resolves when the waiting changes have been written. It is null if there are none. */
  get busy(): Promise<void> | null {
    return this.#draining;
  }

  read(): Promise<T | undefined> {
    this.#committed ??= this.#load();
    return this.#committed;
  }

  transact<Result>(transaction: Transaction<T, Result>): Promise<Committed<T, Result>> {
    return new Promise((resolve, reject) => {
      const waiting: PendingChange<T> = {
        apply: (draft) => {
          const { next, result } = transaction(draft);
          waiting.succeed = (before, after) => resolve({ before, after, result });
          return next;
        },
        succeed: () => undefined,
        fail: reject,
      };
      this.#waiting.push(waiting);
      this.#draining ??= this.#drain();
    });
  }

  async #load(): Promise<T | undefined> {
    try {
      await this.#low.read();
      return this.#low.data?.data;
    } catch (error) {
      this.#committed = null;
      throw error;
    }
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      const batch = this.#waiting.splice(0);
      try {
        await this.#commit(batch);
      } catch (error) {
        for (const waiting of batch) waiting.fail(error);
      }
    }
    this.#draining = null;
  }

  async #commit(batch: PendingChange<T>[]): Promise<void> {
    const before = await this.read();
    let after: T | undefined = before;
    for (const waiting of batch) {
      try {
        after = waiting.apply(after);
      } catch (error) {
        waiting.fail(error);
      }
    }
    if (after !== before) {
      await this.#beforeWrite(before, after);
      await this.#write(after);
      await this.#afterWrite(before, after);
    }
    for (const waiting of batch) waiting.succeed(before, after);
  }

  async #write(value: T | undefined): Promise<void> {
    this.#low.data = value === undefined ? null : { data: value };
    try {
      // lowdb's own write() skips a missing value, which here means "delete".
      await (value === undefined ? this.#low.adapter.write(null) : this.#low.write());
      this.#committed = Promise.resolve(value);
    } catch (cause) {
      // The write may have reached the disk after all, so the next read must go to the disk.
      this.#committed = null;
      this.#low.data = null;
      throw new WriteError('A change could not be saved', { cause });
    }
  }
}
