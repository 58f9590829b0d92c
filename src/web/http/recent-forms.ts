import { hash } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { Response } from 'express';
import { redirect } from './reply.js';
import type { Visit } from './visit.js';

/** Long enough for a double click, and for the script to send a form again after its reply was lost. */
const KEPT_MS = 30_000;
/** A repeat waits no longer than this for the first form's reply. */
const PATIENCE_MS = 10_000;

/** Where an accepted form led. */
interface Outcome {
  path: string;
  sessionId: string;
  cookies: string[];
}

interface SentForm {
  digest: string;
  at: number;
  sessionId: string;
  outcome: Promise<Outcome | undefined>;
  /** The address that the form led to, until the browser asks for it. */
  duePage?: string | undefined;
}

function isRecent({ at }: SentForm): boolean {
  return Math.abs(Date.now() - at) <= KEPT_MS;
}

export function digestOf({ request, form }: Visit): string {
  const files = form.uploads.map(([field, { name, bytes }]) => [field, name, hash('sha256', bytes)]);
  return hash('sha256', `${request.originalUrl} ${form} ${files}`);
}

/** Resolves when the route has answered. A double click closes the first connection, so no event would say that. */
function answered(response: Response): Promise<void> {
  return new Promise((resolve) => {
    response.end = new Proxy(response.end, {
      apply(end: Response['end'], self: unknown, given: unknown[]): unknown {
        resolve();
        return Reflect.apply(end, self, given);
      },
    });
  });
}

async function outcomeOf(visit: Visit): Promise<Outcome | undefined> {
  const { response } = visit;
  await answered(response);
  const path = response.get('Location') ?? response.get('HX-Redirect');
  const cookies = [response.getHeader('Set-Cookie') ?? []].flat().map(String);
  return path === undefined ? undefined : { path, sessionId: visit.sessionId, cookies };
}

/**
 * The last form that each browser sent, so that sending it twice leads where sending it once did. A repeat still
 * reaches its route, after the first has finished, since the same form may be meant again: pause, after a rival resumed.
 */
export class RecentForms {
  /** The key is the form's CSRF token, which names the session that drew it. The oldest entry comes first. */
  readonly #byToken = new Map<string, SentForm>();

  /** It does not wait, so that of two equal forms that arrive together, the first is remembered before the second asks. */
  repeatedBy(visit: Visit, digest: string): SentForm | undefined {
    const last = this.#byToken.get(visit.form.text('csrf'));
    return last && isRecent(last) && last.digest === digest ? last : undefined;
  }

  /**
   * Waits for the form that this one repeats, and notes in the visit where that led. If it began a new session,
   * the browser may never have got the cookie, so the repeat is given the same reply here, and this returns true.
   */
  async answerRepeat(visit: Visit, first: SentForm): Promise<boolean> {
    const outcome = await Promise.race([first.outcome, delay(PATIENCE_MS, undefined, { ref: false })]);
    if (!outcome || ![first.sessionId, outcome.sessionId].includes(visit.sessionId)) return false;
    visit.ledTo = outcome.path;
    if (outcome.sessionId === first.sessionId) return false;
    visit.response.append('Set-Cookie', outcome.cookies);
    redirect(visit, outcome.path);
    return true;
  }

  remember(visit: Visit, digest: string): void {
    const outcome = outcomeOf(visit).then((led) => {
      sent.duePage = led?.path;
      // The token has changed if the form began a new session.
      if (led && led.sessionId !== sent.sessionId) this.#keep(visit.csrfToken, sent);
      return led;
    });
    const { csrfToken, sessionId } = visit;
    const sent: SentForm = { digest, at: Date.now(), sessionId, outcome };
    this.#keep(csrfToken, sent);
  }

  /** True the first time that a browser asks for the page to which its last form led. */
  takeDuePage({ csrfToken, request }: Visit): boolean {
    const sent = this.#byToken.get(csrfToken);
    if (sent?.duePage !== request.originalUrl) return false;
    sent.duePage = undefined;
    return true;
  }

  #keep(token: string, sent: SentForm): void {
    this.#byToken.delete(token);
    for (const [oldToken, old] of this.#byToken) {
      if (isRecent(old)) break;
      this.#byToken.delete(oldToken);
    }
    this.#byToken.set(token, sent);
  }
}
