/** A job that never runs twice at once. All the callers who ask for it while it is running share its next run. */
export class SharedJob {
  readonly #job: () => Promise<void>;
  readonly #delay: (() => Promise<void>) | undefined;
  #running: Promise<void> | null = null;
  #next: Promise<void> | null = null;

  /** Each run first waits for `delay`, and those who ask meanwhile share that run too. */
  constructor(job: () => Promise<void>, delay?: () => Promise<void>) {
    this.#job = job;
    this.#delay = delay;
  }

  /** Resolves or rejects with the first run that begins after this call. */
  next(): Promise<void> {
    this.#next ??= this.#runAfter(this.#running);
    return this.#next;
  }

  async #runAfter(running: Promise<void> | null): Promise<void> {
    await running?.catch(() => undefined);
    await this.#delay?.();
    this.#running = this.#next;
    this.#next = null;
    await this.#job();
  }
}
