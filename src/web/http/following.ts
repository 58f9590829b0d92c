import { hash, randomUUID } from 'node:crypto';
import type { RenderContext } from '../render/context.js';
import type { Following } from '../render/layout.js';
import type { Screen } from '../render/screen.js';
import { liveUrl, pathOf, renderScreen } from './render-screen.js';
import type { Visit } from './visit.js';

/** Seconds until a page without scripts reloads: sooner if it only waits, later if there is something to press or read. */
export const REFRESH_SECONDS = { waiting: 3, busy: 5 } as const;
/** The page's styles ask for this address once the keyboard is in use, or a `<details>` is open. */
export const IN_USE_PATH = '/following/in-use';

const FIELD: RegExp = /<(?:textarea|select|input)\b(?![^>]*type="hidden")/;
const CONTROL: RegExp = /<(?:button|summary|a)\b(?![^>]* disabled)/;
const FORM_FOR_SCRIPTS: RegExp = /<form\b[^>]*class="[^"]*with-scripts.*?<\/form>/gs;
const COUNTDOWN: RegExp = /<div class="countdown".*?<\/div>/gs;
/** Deadlines stand still while the server is down, so a countdown from an earlier run shows the wrong time. */
const THIS_RUN: string = randomUUID();

function digest(text: string): string {
  return hash('sha256', text).slice(0, 12);
}

/** A digest that changes when a page is out of date, but not as its countdown runs. */
export function fingerprint(
  visit: Visit,
  screen: Screen,
  { regions }: RenderContext = renderScreen(visit, screen),
): string {
  return digest(`${visit.csrfToken} ${visit.session.switched} ${regions.whole('stage').replace(COUNTDOWN, THIS_RUN)}`);
}

/**
 * How a page follows the game without htmx. It is read from the markup, so that no presenter can get it wrong: a
 * reload would empty any field, so a page that has one gets a status frame instead.
 */
export function followingOf(visit: Visit, screen: Screen, context: RenderContext): Following | null {
  if (!screen.live) return null;
  const path = pathOf(visit, screen);
  const page = { path, inNoscript: visit.hasRunScripts };
  if (!visit.prefers('refresh')) return { ...page, by: 'hand' };
  const markup = (context.regions.whole('modal') + context.regions.whole('stage')).replace(FORM_FOR_SCRIPTS, '');
  const isReturned = context.typed !== undefined;
  const seen = fingerprint(visit, screen, isReturned ? undefined : context);
  if (FIELD.test(markup)) return { ...page, by: 'frame', frameUrl: `${liveUrl(path, 'status')}&seen=${seen}` };
  return {
    ...page,
    by: 'refresh',
    url: screen.modal?.path ?? path,
    seconds: isReturned || CONTROL.test(markup) ? REFRESH_SECONDS.busy : REFRESH_SECONDS.waiting,
    inUseUrl: `${IN_USE_PATH}?seen=${seen}`,
  };
}
