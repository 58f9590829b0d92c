import { createHmac, hash, timingSafeEqual } from 'node:crypto';
import { unescape as decode } from 'node:querystring';
import type { NextFunction, Request, RequestHandler, Response } from 'express';
import session from 'express-session';
import { SESSION_LIFE_MS } from '../../store/session-store.js';
import type { Sessions } from './visit.js';

/** Recreo 1.0 gave the name no ending. */
const ANY_SESSION: RegExp = /(?:^|; ?)recreo\.session(?:\.\w+)?=([^;]+)/g;
const LIFE = { maxAge: SESSION_LIFE_MS, sameSite: 'lax' } as const;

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

/**
 * Loads the request's session. The cookie is named after the folder too, since a copy of the data has the same secret.
 * A session that this site signed under another name, before an upgrade or a move, is carried over to the present one.
 */
export function sessionCookie({ secret, store, folder }: Sessions): RequestHandler {
  const name = cookieName('session', secret, folder);
  const load = session({
    name,
    secret,
    store,
    resave: false,
    saveUninitialized: true,
    cookie: { ...LIFE, secure: 'auto' },
  });
  return (request: Request, response: Response, next: NextFunction): void => {
    const { cookie } = request.headers;
    if (cookie && !cookie.includes(name)) {
      // Browsers send the newest cookie last.
      const earlier = [...cookie.matchAll(ANY_SESSION)]
        .map(([, value = '']) => decode(value))
        .findLast((value) => isSignedWith(secret, value));
      if (earlier) {
        request.headers.cookie = `${cookie}; ${name}=${encodeURIComponent(earlier)}`;
        response.cookie(name, earlier, { ...LIFE, httpOnly: true, secure: request.secure });
      }
    }
    load(request, response, next);
  };
}
