import { Recent } from '../../lib/recent.js';
import { liveSwaps, withTokens } from '../http/render-screen.js';
import type { Visit } from '../http/visit.js';
import { CSRF_PLACEHOLDER, TOKEN_PLACEHOLDER } from '../render/context.js';
import { AS_HTML, type Regions, type Spelling } from '../render/regions.js';

const BETWEEN_TOKENS: RegExp = new RegExp(`[^${CSRF_PLACEHOLDER}${TOKEN_PLACEHOLDER}]+`, 'g');

function inJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

function encode(markup: string): string {
  return Buffer.from(markup.replace(BETWEEN_TOKENS, inJson)).toString('latin1');
}

/** Most of a region's markup is the same for many pupils, and is encoded once for all of them. */
const encoded = new Recent<string[]>(500);

const IN_EVENT: Spelling = {
  outOfBand: inJson(AS_HTML.outOfBand),
  partsOf: (markup) =>
    encoded.get(markup) ??
    encoded.keep(
      markup,
      AS_HTML.partsOf(markup).map((part, index) => (index % 2 === 0 ? encode(part) : part)),
    ),
};

/** What a browser shows, with the newest revision that is known to look the same. */
interface OnScreen {
  regions: Regions;
  revision: number;
}

/**
 * The event that brings a browser to the screen stamped `to`. Each of its characters is one byte of UTF-8, so it must
 * be written as Latin-1.
 */
export function swapEvent(visit: Visit, shown: OnScreen | null, next: Regions, to: string): string {
  const html = withTokens(visit, liveSwaps(shown?.regions ?? null, next, IN_EVENT));
  return `event: swap\ndata: {"from":${shown?.revision ?? null},"to":"${to}","html":"${html}"}\n\n`;
}
