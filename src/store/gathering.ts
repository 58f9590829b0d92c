/** When a sync was shared by this many changes, many people are playing at once. */
const BUSY = 3;
const GAP_MS = 20;
const ENOUGH = 16;

/**
 * Spaces out the syncs of a busy server, so that more changes share each. On a fast disk nearly every move would
 * otherwise have its own. Someone who writes alone never waits.
 */
export class Gathering {
  #count = 0;
  #notBefore = 0;
  #release: (() => void) | undefined;

  /** Counts a change that waits for the next sync. */
  add(): void {
    if (++this.#count >= ENOUGH) this.#release?.();
  }

  /** Resolves when the next sync should begin. */
  async wait(): Promise<void> {
    const left = this.#notBefore - performance.now();
    if (left > 0 && this.#count < ENOUGH) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#release = resolve;
        timer = setTimeout(resolve, left);
      });
      clearTimeout(timer);
    }
    this.#notBefore = this.#count >= BUSY ? performance.now() + GAP_MS : 0;
    this.#count = 0;
  }
}
