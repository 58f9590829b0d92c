import * as z from 'zod';
import type { Collection } from '../store/collection.js';
import type { Store } from '../store/store.js';

const TICK_MS = 2000;
/** A longer gap between two ticks means that the computer was asleep. */
const LONGEST_GAP_MS = 10_000;

export interface Clock {
  now(): number;
}

/**
 * Milliseconds for which the server has been up, over all its runs. Deadlines are set on it, so time while the
 * server was down or asleep counts against nobody. A crash sets it back by at most a tick, in the players' favour.
 */
export class PlayClock implements Clock {
  readonly #saved: Collection<number>;
  readonly #ticker: NodeJS.Timeout;
  #elapsed: number;
  #measuredAt: number = performance.now();
  #readSinceSaved = false;

  static async open(store: Store): Promise<PlayClock> {
    const saved = store.collection('clock', { schema: z.number() });
    // Starting from the calendar keeps the clock ahead of every stored match, should its file be lost.
    return new PlayClock(saved, (await saved.get('play')) ?? Date.now());
  }

  private constructor(saved: Collection<number>, elapsed: number) {
    this.#saved = saved;
    this.#elapsed = elapsed;
    this.#ticker = setInterval(() => this.#tick(), TICK_MS).unref();
  }

  now(): number {
    this.#readSinceSaved = true;
    return this.#advance();
  }

  async close(): Promise<void> {
    clearInterval(this.#ticker);
    await this.#tick();
  }

  #advance(): number {
    const gap = performance.now() - this.#measuredAt;
    this.#measuredAt += gap;
    if (gap < LONGEST_GAP_MS) this.#elapsed += gap;
    return Math.round(this.#elapsed);
  }

  async #tick(): Promise<void> {
    const now = this.#advance();
    if (!this.#readSinceSaved) return;
    this.#readSinceSaved = false;
    // A failed save only lengthens deadlines after a restart.
    await this.#saved.update('play', () => now).catch(() => undefined);
  }
}
