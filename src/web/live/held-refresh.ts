import type { RequestHandler } from 'express';
import { fingerprint } from '../http/following.js';
import { redirect } from '../http/reply.js';
import { route, type Visit } from '../http/visit.js';
import type { LiveSource } from './live-source.js';
import { isSameData } from './same-data.js';

const COOKIE = 'recreo.busy';
const IN_COOKIES: RegExp = /\brecreo\.busy=(\w+)/;
/** It need only last until the page's next refresh. */
const COOKIE_MS = 10_000;

/** Notes which screen is in use. A browser has one such cookie, so it spends few of its six connections on waiting. */
export const noteInUse: RequestHandler = route(({ query, response }) => {
  response.cookie(COOKIE, query.text('seen').slice(0, 12), { maxAge: COOKIE_MS, sameSite: 'lax' });
  response.set('Cache-Control', 'no-store').status(204).end();
});

/** The fingerprint of the screen in use, if this request is a page asking for itself again. The note counts once. */
export function takeScreenInUse(visit: Visit): string | undefined {
  const seen = IN_COOKIES.exec(visit.request.headers.cookie ?? '')?.[1];
  if (!seen || visit.isHtmx || visit.query.has('live') || !visit.comesFromItself) return undefined;
  visit.response.clearCookie(COOKIE);
  return seen;
}

/**
 * A refresh that is answered only once the screen has changed, or after a limit. Meanwhile the old page stays up and
 * keeps the focus. Only a page in use is held, because a browser driven by a program stalls while a page is loading.
 */
export class HeldRefresh {
  readonly #visit: Visit;
  readonly #source: LiveSource;
  readonly #seen: string;
  #key: unknown;
  #deadline: NodeJS.Timeout | undefined;

  constructor(visit: Visit, source: LiveSource, seen: string, limitMs: number) {
    this.#visit = visit;
    this.#source = source;
    this.#seen = seen;
    const unwatch = source.watch(() => this.check());
    const limit = setTimeout(() => this.end(), limitMs).unref();
    visit.response.on('close', () => {
      unwatch();
      clearTimeout(limit);
      clearTimeout(this.#deadline);
    });
  }

  /** Sends the browser to ask again, so that the page is drawn for whoever its session belongs to by then. */
  end(): void {
    const { request, response } = this.#visit;
    if (!response.headersSent) redirect(this.#visit, request.originalUrl);
  }

  async check(): Promise<void> {
    // A failure ends the wait too, and the request that follows reports it.
    if (await this.#hasChanged().catch(() => true)) this.end();
  }

  async #hasChanged(): Promise<boolean> {
    const state = await this.#source.current();
    if ('goTo' in state) return true;
    clearTimeout(this.#deadline);
    if (state.changesIn !== null && !this.#visit.response.destroyed) {
      this.#deadline = setTimeout(() => this.check(), state.changesIn + 5).unref();
    }
    if (isSameData(state.key, this.#key)) return false;
    this.#key = state.key;
    return fingerprint(this.#visit, state.screen()) !== this.#seen;
  }
}
