import { setTimeout as sleep } from 'node:timers/promises';
import { Allowance, Allowances } from '../../lib/allowance.js';

const TURN_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

/**
 * Slows password guessing without ever locking an account. A session gets a few tries. Since sessions are free, past a
 * few wrong tries on the whole site, tries take turns, one a second; a browser where that teacher has signed in before
 * has tries of its own, and so skips the queue.
 */
export class GuessBrake {
  readonly #bySession = new Allowances({ burst: 5, perSecond: 1 / 30 });
  readonly #byKnownBrowser = new Allowances({ burst: 10, perSecond: 1 / 60 });
  readonly #siteWide = new Allowance({ burst: 10, perSecond: 1 / 60 });
  #nextTurnAt = 0;

  /** The result of `check`, or null if it may not be tried now. A right password costs nothing. */
  async attempt(
    sessionId: string,
    knownBrowser: string | null,
    check: () => Promise<boolean>,
  ): Promise<boolean | null> {
    const own = this.#bySession.of(sessionId);
    if (!own.take()) return null;
    const spare = [...(knownBrowser ? [this.#byKnownBrowser.of(knownBrowser)] : []), this.#siteWide];
    const spent = spare.find((allowance) => allowance.take());
    if (!spent && !(await this.#awaitTurn())) return null;
    const isRight = await check();
    if (isRight) for (const allowance of [own, spent]) allowance?.giveBack();
    return isRight;
  }

  async #awaitTurn(): Promise<boolean> {
    const wait = Math.max(0, this.#nextTurnAt - Date.now());
    if (wait > LONGEST_WAIT_MS) return false;
    this.#nextTurnAt = Date.now() + wait + TURN_MS;
    await sleep(wait);
    return true;
  }
}
