import { createHmac, hash, timingSafeEqual } from 'node:crypto';
import { unescape as decode } from 'node:querystring';
import { promisify } from 'node:util';
import type { Request, Response } from 'express';
import session from 'express-session';
import { Recent } from '../../lib/recent.js';
import {
  SESSION_LIFE_MS,
  type SessionStore,
  type SessionValues,
  sessionValuesSchema,
} from '../../store/session-store.js';

/** Recreo 1.0 gave the name no ending. */
const ANY_SESSION: RegExp = /(?:^|; ?)recreo\.session(?:\.\w+)?=([^;]+)/g;
const LIFE = { maxAge: SESSION_LIFE_MS, sameSite: 'lax' } as const;
/** A Cookie header may be 16 kB long, so this bounds the memory too. */
const CHECKED_KEPT = 2000;

/** A browser shares a host's cookies among all its ports, so two Recreos on one computer need different names. */
export function cookieName(kind: string, ...identity: string[]): string {
  return `recreo.${kind}.${hash('sha256', `cookie ${identity.join(' ')}`).slice(0, 6)}`;
}

/** express-session writes `s:ID.SIGNATURE`. */
function isSignedWith(secret: string, value: string): boolean {
  const [, id = '', signature] = /^s:([\w-]+)\.([\w+/]{43})$/.exec(value) ?? [];
  const expected = createHmac('sha256', secret).update(id).digest('base64').slice(0, 43);
  return signature !== undefined && timingSafeEqual(Buffer.from(signature), Buffer.from(expected));
}

/** Finds a request's session by its cookie, through express-session. */
export class SessionCookie {
  readonly #name: string;
  readonly #secret: string;
  readonly #store: SessionStore;
  readonly #middleware: (request: Request, response: Response) => Promise<unknown>;
  /** Session ids, by the Cookie headers in which express-session has found them. */
  readonly #checked = new Recent<string>(CHECKED_KEPT);

  /** The cookie is named after the data folder too, since a copy of the data has the same secret. */
  constructor(secret: string, folder: string, store: SessionStore) {
    const name = cookieName('session', secret, folder);
    this.#name = name;
    this.#secret = secret;
    this.#store = store;
    this.#middleware = promisify(
      session({ name, secret, store, resave: false, saveUninitialized: true, cookie: { ...LIFE, secure: 'auto' } }),
    );
  }

  /** Checking a cookie is an eighth of a move's cost, so a form that comes with the same one again is spared it. */
  load(request: Request, response: Response): Promise<SessionValues> {
    const known = request.method === 'POST' ? this.#checked.get(request.headers.cookie ?? '') : undefined;
    if (known === undefined) return this.#check(request, response);
    request.sessionID = known;
    return this.#store.valuesOf(known);
  }

  /** Ends the request's session, and gives the reply the cookie of a new one. */
  async renew(request: Request, response: Response): Promise<void> {
    // This does nothing if it has run for the request already.
    await this.#middleware(request, response);
    await promisify(request.session.regenerate).call(request.session);
    Object.freeze(request.session);
  }

  async #check(request: Request, response: Response): Promise<SessionValues> {
    const { cookie = '' } = request.headers;
    const hasOwn = cookie.includes(this.#name);
    if (!hasOwn) this.#carryOver(cookie, request, response);
    await this.#middleware(request, response);
    if (hasOwn && request.method === 'POST' && cookie.includes(request.sessionID)) {
      this.#checked.keep(cookie, request.sessionID);
    }
    // The store never saves `request.session`, so it is frozen: a write throws where it would have been lost.
    return sessionValuesSchema.parse(Object.freeze(request.session));
  }

  /** A session that this site signed under another name, before an upgrade or a move, goes on under the present one. */
  #carryOver(cookie: string, request: Request, response: Response): void {
    // Browsers send the newest cookie last.
    const earlier = [...cookie.matchAll(ANY_SESSION)]
      .map(([, value = '']) => decode(value))
      .findLast((value) => isSignedWith(this.#secret, value));
    if (!earlier) return;
    request.headers.cookie = `${cookie}; ${this.#name}=${encodeURIComponent(earlier)}`;
    response.cookie(this.#name, earlier, { ...LIFE, httpOnly: true, secure: request.secure });
  }
}
