import { gzipSync } from 'node:zlib';
import type { Refusal } from '../../lib/refusal.js';
import type { ReturnedForm } from '../render/context.js';
import type { Regions } from '../render/regions.js';
import { matchesStamp, type Screen } from '../render/screen.js';
import { wholePage } from './page.js';
import { liveSwaps, pathOf, renderScreen, withTokens } from './render-screen.js';
import type { Visit } from './visit.js';

/** Anything smaller travels in one packet as it is. */
const WORTH_COMPRESSING = 1200;
const REVISION_HEADER = 'Recreo-Revision';

export function sendHtml(visit: Visit, status: number, markup: string): void {
  const { request, response } = visit;
  // Node sends a string in one piece with the headers.
  const plain = withTokens(visit, markup);
  const compress = Buffer.byteLength(plain) > WORTH_COMPRESSING && request.acceptsEncodings('gzip') !== false;
  const body = compress ? gzipSync(plain) : plain;
  if (compress) response.setHeader('Content-Encoding', 'gzip');
  response.writeHead(status, {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Length': Buffer.byteLength(body),
    'Cache-Control': 'no-store',
    Vary: 'HX-Request, Accept-Encoding',
  });
  response.end(body);
}

export function serverEvent(event: string, data: object): string {
  return `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
}

/** An event stream cannot follow a redirect, so it is told to move its page; an empty path reloads it. */
export function redirect(visit: Visit, path: string): void {
  visit.response.vary('HX-Request');
  if (visit.isStream) visit.response.type('text/event-stream').end(serverEvent('go', { path }));
  else if (visit.isHtmx) visit.response.set('HX-Redirect', path).end();
  else visit.response.status(303).location(path).end();
}

/** The screen that a form was sent from, if nothing else had changed since it was rendered. */
export interface PreviousScreen {
  hadModal: boolean;
  screen(): Screen;
}

/** What the browser is showing, or null if that is unknown and it must get everything. */
function shownRegions(visit: Visit, before: PreviousScreen | undefined): Regions | null {
  if (!before) return null;
  const claimed = visit.request.get(REVISION_HEADER);
  const sent = visit.lastSent;
  if (sent && sent.stamp === claimed) return sent.regions;
  const screen = before.screen();
  return claimed === undefined || matchesStamp(screen, claimed) ? renderScreen(visit, screen).regions : null;
}

function sendSwaps(
  visit: Visit,
  status: number,
  screen: Screen,
  before?: PreviousScreen,
  returned?: ReturnedForm,
): void {
  const { regions } = renderScreen(visit, screen, returned);
  let swaps = liveSwaps(screen.hasNewPath ? null : shownRegions(visit, before), regions);
  if (screen.hasNewPath) visit.response.setHeader('Recreo-Path', pathOf(visit, screen));
  if (screen.stamp && !returned) visit.rememberSent({ stamp: screen.stamp, regions, isReply: true });
  if (screen.modal || !before || before.hadModal) swaps += regions.swap('modal');
  if (returned) swaps += regions.swap('notice');
  // The form that was sent needs a new token, unless it has just been rendered again or is gone.
  const token = `token-${visit.form.text('token').replace(/\..*/, '')}`;
  if (!swaps.includes(`id="${token}"`)) swaps += regions.swap(token);
  visit.response.setHeader(REVISION_HEADER, screen.stamp ?? 0);
  sendHtml(visit, status, swaps);
}

/** Answers with a screen: a whole page, or for htmx its modal or else its stage. */
export function show(visit: Visit, screen: Screen, status = 200): void {
  if (!visit.isHtmx) {
    sendHtml(visit, status, wholePage(visit, screen, renderScreen(visit, screen)));
  } else if (screen.modal) {
    sendHtml(visit, status, renderScreen(visit, screen).regions.swap('modal'));
  } else {
    sendSwaps(visit, status, screen);
  }
}

/** Sends a form back with what was typed, and each refusal beside its field or else in the notice. */
export function sendBack(visit: Visit, screen: Screen, refusals: Refusal[], before?: PreviousScreen): void {
  const returned: ReturnedForm = { typed: visit.form, refusals };
  const refusedStatus = visit.form.hasTooLargeUpload ? 413 : 422;
  const status = refusals.length > 0 ? refusedStatus : 200;
  if (visit.isHtmx) sendSwaps(visit, status, screen, before, returned);
  else sendHtml(visit, status, wholePage(visit, screen, renderScreen(visit, screen, returned)));
}

export function refuse(visit: Visit, screen: Screen, refusal: Refusal | Refusal[], before?: PreviousScreen): void {
  sendBack(visit, screen, [refusal].flat(), before);
}

/** Answers an accepted form: a plain one is sent on to the page, and htmx gets only what changed since `before`. */
export function moved(visit: Visit, screen: Screen, before?: PreviousScreen): void {
  if (visit.isHtmx) sendSwaps(visit, 200, screen, before);
  else redirect(visit, pathOf(visit, screen));
}
