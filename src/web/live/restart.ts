import { setTimeout as sleep } from 'node:timers/promises';
import { Router } from 'express';
import { newId } from '../../lib/ids.js';
import { REFRESH_SECONDS } from '../http/following.js';
import { redirect } from '../http/reply.js';
import { route, type Visit } from '../http/visit.js';
import { RenderContext } from '../render/context.js';
import { webViews } from '../render/view-folder.js';

const RETRY = '/following/retry';
const WAIT = '/following/wait';
const PROBE = '/following/probe';
const CACHED = 'private, max-age=86400';
/** A page's timer starts only when it has loaded. */
const LOADING_MS = 1000;

function addressOf(path: string, query: Record<string, string>): string {
  return `${path}?${new URLSearchParams(query)}`;
}

/**
 * Carries pages without scripts over a clean stop, when their next refresh would land on the browser's error page.
 *
 * Each is sent through RETRY to WAIT, and the browser caches both answers. WAIT refreshes to RETRY, so the two go
 * round with no server. WAIT also asks for PROBE as a picture, which sets a cookie once the server is back. RETRY was
 * cached for the old cookies only, so the browser then really asks for it, and is sent back to its page.
 */
export class Restart {
  #isStopping = false;
  #lastDueAt = 0;

  /** Notes that this browser may soon refresh. If the server is stopping, it sends it off to wait and returns true. */
  diverts(visit: Visit): boolean {
    // Browsers send this header when they load a page or a frame. Other clients do not refresh.
    if (!visit.request.get('Upgrade-Insecure-Requests') || !visit.prefers('refresh')) return false;
    if (this.#isStopping) redirect(visit, addressOf(RETRY, { to: visit.request.originalUrl, stop: newId() }));
    else if (!visit.hasRunScripts || this.#isRefresh(visit))
      this.#lastDueAt = performance.now() + REFRESH_SECONDS.busy * 1000 + LOADING_MS;
    return this.#isStopping;
  }

  /** From now on pages are sent off to wait. It resolves when all that were due to refresh have had time to. */
  async begin(isAnyHeld: boolean): Promise<void> {
    this.#isStopping = true;
    await sleep(Math.max(isAnyHeld ? LOADING_MS : 0, this.#lastDueAt - performance.now()));
  }

  routes(): Router {
    return Router()
      .get(
        RETRY,
        route((visit) => this.#retry(visit)),
      )
      .get(WAIT, route(sendWaitingPage))
      .get(
        PROBE,
        route((visit) => this.#probe(visit)),
      );
  }

  /** Scripts may have been switched off since their cookie was set. */
  #isRefresh(visit: Visit): boolean {
    return visit.comesFromItself || visit.query.has('live');
  }

  #retry(visit: Visit): void {
    visit.response.set('Cache-Control', this.#isStopping ? CACHED : 'no-store').vary('Cookie');
    redirect(visit, this.#isStopping ? addressOf(WAIT, queryOf(visit)) : visit.query.localPath('to'));
  }

  #probe({ response }: Visit): void {
    if (!this.#isStopping) response.cookie('recreo.back', newId(), { path: RETRY, sameSite: 'lax' });
    response.set('Cache-Control', 'no-store').status(204).end();
  }
}

function queryOf({ query }: Visit): Record<string, string> {
  return { to: query.localPath('to'), stop: query.text('stop') };
}

function sendWaitingPage(visit: Visit): void {
  const page = webViews.template('restarting', {
    language: visit.language,
    retryUrl: addressOf(RETRY, queryOf(visit)),
    probeUrl: PROBE,
  });
  visit.response.set('Cache-Control', CACHED).send(page(new RenderContext(visit)));
}
