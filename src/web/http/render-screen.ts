import { randomUUID } from 'node:crypto';
import { assetUrl } from '../render/assets.js';
import { CSRF_PLACEHOLDER, RenderContext, type ReturnedForm, TOKEN_PLACEHOLDER } from '../render/context.js';
import { escapeHtml } from '../render/html.js';
import type { Regions, Spelling } from '../render/regions.js';
import type { Screen } from '../render/screen.js';
import { uiFor } from '../render/view-folder.js';
import type { Visit } from './visit.js';

/** The regions that follow the game. `modal` and `notice` belong to one visitor's last request instead. */
const LIVE_REGIONS: string[] = ['badge', 'stage', 'announcer', 'sound'];

export function pathOf(visit: Visit, screen: Screen): string {
  return screen.path ?? visit.request.originalUrl;
}

/** The same page's event stream or status frame. */
export function liveUrl(path: string, kind: 'events' | 'status'): string {
  return `${path}${path.includes('?') ? '&' : '?'}live=${kind}`;
}

function soundOf(visit: Visit, { sound }: Screen): string {
  if (!sound || !visit.prefers('sound')) return '';
  const [id, file] = [escapeHtml(`${sound.name}-${sound.cue}`), assetUrl(`sounds/${sound.name}.wav`)];
  return `<audio id="sound-${id}" src="${file}" autoplay></audio>`;
}

/** They stand in the stage, since a live update never touches the page's head. */
function stylesOf({ styles }: RenderContext): string {
  return [...styles].map((name) => `<link rel="stylesheet" href="${assetUrl(`styles/${name}.css`)}">`).join('');
}

/** Renders a screen into its top-level regions: modal, stage, badge, notice, announcer and sound. */
export function renderScreen(visit: Visit, screen: Screen, returned?: ReturnedForm): RenderContext {
  const context = new RenderContext(visit, returned);
  const streamAt = (path: string | undefined): string =>
    screen.live && path ? ` data-stream="${escapeHtml(liveUrl(path, 'events'))}"` : '';
  const { modal } = screen;
  // The modal is rendered first, so that refusals appear inside it and not behind it.
  context.region(() => `<div id="modal"${streamAt(modal?.path)}>${modal ? uiFor(context).modal(modal) : ''}</div>`);
  context.region(
    () => `<div id="stage"${streamAt(pathOf(visit, screen))}>${screen.stage(context)}${stylesOf(context)}</div>`,
  );
  const { badge } = screen;
  if (badge) context.region(() => `<div id="badge">${badge(context)}</div>`);
  const alert = context.takeRefusals();
  context.region(() => `<div id="notice">${alert && `<p class="alert" role="alert">${escapeHtml(alert)}</p>`}</div>`);
  const announcement = escapeHtml(screen.announcement?.in(context.language) ?? '');
  context.region(() => `<p id="announcer" class="unseen" role="status">${announcement}</p>`);
  context.region(() => `<div id="sound">${soundOf(visit, screen)}</div>`);
  return context;
}

/** The swaps that bring a browser from `shown` to `next`; everything, if what it shows is unknown. */
export function liveSwaps(shown: Regions | null, next: Regions, spelling?: Spelling): string {
  return LIVE_REGIONS.reduce((swaps, id) => swaps + next.swapsFrom(shown, id, spelling), '');
}

export function withTokens({ csrfToken }: Visit, markup: string): string {
  return markup.replaceAll(CSRF_PLACEHOLDER, csrfToken).replaceAll(TOKEN_PLACEHOLDER, randomUUID().slice(-12));
}
