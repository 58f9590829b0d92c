import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { Allowance, Allowances, type Rate } from '../../lib/allowance.js';
import type { IsOld } from '../../lib/days.js';
import { Refusal } from '../../lib/refusal.js';
import type { Collection } from '../../store/collection.js';
import type { Store } from '../../store/store.js';
import { messages } from './messages.js';

/** It has no vowels, so codes spell no words, and no characters that are confused from the back of a room. */
const ALPHABET = 'cdfhjkmnprtvwxy34679';
/** A join code leads to a path, a return code to a player. docs/security.md has the arithmetic. */
const LENGTHS = { join: 7, return: 10 } as const;
export type CodeKind = keyof typeof LENGTHS;

const WRONG_CODES_SITE_WIDE: Rate = { burst: 1000, perSecond: 5 };
const WRONG_CODES_A_SESSION: Rate = { burst: 50, perSecond: 0.5 };

/** During a flood, codes are looked up in turn. The wait has an end, since the class is in the same queue. */
const TURN_MS = 20;
const LONGEST_WAIT_MS = 10_000;

function newCode(kind: CodeKind): string {
  return Array.from({ length: LENGTHS[kind] }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** Short codes that people type. */
export class Codes {
  readonly #stored: Collection<{ target: string; createdAt: number }>;
  readonly #wrongSiteWide = new Allowance(WRONG_CODES_SITE_WIDE);
  readonly #wrongBySession = new Allowances(WRONG_CODES_A_SESSION);
  readonly #wait: (milliseconds: number) => Promise<void>;
  #lastTurnAt = 0;

  constructor(store: Store, wait: (milliseconds: number) => Promise<void> = sleep) {
    this.#wait = wait;
    this.#stored = store.collection('codes', { schema: z.object({ target: z.string(), createdAt: z.number() }) });
  }

  async issue(kind: CodeKind, target: string): Promise<string> {
    for (;;) {
      const code = newCode(kind);
      const fresh = { target, createdAt: Date.now() };
      if ((await this.#stored.update(code, (taken) => taken ?? fresh)) === fresh) return code;
    }
  }

  /**
   * The code's target, null for a wrong code, or a refusal while too many are being tried. Other people's wrong codes
   * may delay someone whose target `isSpared`, but never keep them from it.
   */
  async resolve(
    kind: CodeKind,
    typed: string,
    sessionId: string,
    isSpared?: (target: string) => Promise<boolean>,
  ): Promise<string | null | Refusal> {
    const code = typed.toLowerCase().replace(/[\s.-]/g, '');
    // A typo that cannot be a code tells a guesser nothing, so it does not count against the limit.
    if (code.length !== LENGTHS[kind] || [...code].some((character) => !ALPHABET.includes(character))) return null;
    const own = this.#wrongBySession.of(sessionId);
    const tooMany = (): Refusal => new Refusal(messages.say('tooManyCodes'), 'code');
    if (!own.take()) return tooMany();
    const isAllowed = this.#wrongSiteWide.take();
    // Right codes wait too, or a guesser would give up on any answer that did not come at once.
    if (!isAllowed && isSpared) await this.#awaitTurn();
    const found = isAllowed || isSpared ? await this.#stored.get(code) : undefined;
    if (!isAllowed && !(found && (await isSpared?.(found.target)))) return tooMany();
    if (!found) return null;
    own.giveBack();
    if (isAllowed) this.#wrongSiteWide.giveBack();
    return found.target;
  }

  #awaitTurn(): Promise<void> {
    const now = performance.now();
    this.#lastTurnAt = Math.min(Math.max(this.#lastTurnAt, now) + TURN_MS, now + LONGEST_WAIT_MS);
    return this.#wait(this.#lastTurnAt - now);
  }

  /** Retires the old join codes, but for those that are still in use. */
  async sweep(isOld: IsOld, isInUse: (code: string) => boolean): Promise<void> {
    for await (const [code, { createdAt }] of this.#stored.scan()) {
      if (code.length === LENGTHS.join && isOld(createdAt) && !isInUse(code)) await this.retire(code);
    }
  }

  retire(code: string): Promise<void> {
    return this.#stored.retire(code);
  }

  revoke(code: string): Promise<void> {
    return this.#stored.remove(code);
  }
}
