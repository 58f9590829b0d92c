export interface Rate {
  /** How many can be spent at once. */
  burst: number;
  perSecond: number;
}

/** A token bucket. */
export class Allowance {
  readonly #rate: Rate;
  #left: number;
  #filledAt: number = Date.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  get isFull(): boolean {
    return this.#refill() >= this.#rate.burst;
  }

  take(): boolean {
    if (this.#refill() < 1) return false;
    this.#left--;
    return true;
  }

  giveBack(): void {
    this.#left++;
  }

  #refill(): number {
    const now = Date.now();
    const earned = (Math.max(0, now - this.#filledAt) / 1000) * this.#rate.perSecond;
    this.#left = Math.min(this.#rate.burst, this.#left + earned);
    this.#filledAt = now;
    return this.#left;
  }
}

/** One allowance a key, kept only while it is partly spent. */
export class Allowances {
  readonly #rate: Rate;
  readonly #byKey = new Map<string, Allowance>();
  #sweepAtSize = 1000;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  of(key: string): Allowance {
    if (this.#byKey.size >= this.#sweepAtSize) {
      for (const [known, allowance] of this.#byKey) if (allowance.isFull) this.#byKey.delete(known);
      this.#sweepAtSize = this.#byKey.size * 2 + 1000;
    }
    const allowance = this.#byKey.get(key) ?? new Allowance(this.#rate);
    this.#byKey.set(key, allowance);
    return allowance;
  }
}
