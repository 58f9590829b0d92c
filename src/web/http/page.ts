import { createHash } from 'node:crypto';
import { formatLanguage } from '../../lib/i18n/format.js';
import { LANGUAGES, perLanguage } from '../../lib/i18n/language.js';
import { assetText, assetUrl } from '../render/assets.js';
import type { RenderContext } from '../render/context.js';
import { Html } from '../render/html.js';
import type { Fallback } from '../render/layout.js';
import type { Screen } from '../render/screen.js';
import { webViews } from '../render/view-folder.js';
import { liveUrl, pathOf, renderScreen } from './render-screen.js';
import type { Visit } from './visit.js';

/** Each language is listed under its own name for itself, which comes from Intl and so needs no translation. */
const otherLanguages = perLanguage((language) =>
  LANGUAGES.filter((tag) => tag !== language).map((tag) => ({
    tag,
    name: formatLanguage(tag, tag).replace(/^./u, (initial) => initial.toLocaleUpperCase(tag)),
  })),
);

/** A digest of the stage without its countdowns, by which the status frame tells that the page is out of date. */
export function fingerprint(visit: Visit, screen: Screen): string {
  const stage = renderScreen(visit, screen).regions.swap('stage');
  const timeless = stage.replace(/<div class="countdown".*?<\/div>/gs, '');
  return createHash('sha256').update(timeless).digest('hex').slice(0, 12);
}

function fallbackOf(visit: Visit, screen: Screen, isReturnedForm: boolean): Fallback | null {
  if (!screen.live) return null;
  const path = pathOf(visit, screen);
  // A refresh would take away a refusal before it is read, or a modal while it is filled in.
  const onlyWaits = screen.live === 'waiting' && !screen.modal && !isReturnedForm;
  const refresh = !visit.prefers('refresh') ? 'off' : onlyWaits ? 'page' : 'frame';
  const frameUrl = refresh === 'frame' ? `${liveUrl(path, 'status')}&seen=${fingerprint(visit, screen)}` : '';
  return { path, refresh, frameUrl, inNoscript: visit.hasRunScripts };
}

/** A rendered screen as a whole HTML document. */
export function wholePage(visit: Visit, screen: Screen, context: RenderContext): string {
  const { section, bare = false } = screen;
  const sheets = [...new Set(['web/site', ...(section ? [section.style] : []), ...(screen.styles ?? [])])].map(
    (name) => `styles/${name}.css`,
  );
  // The modal stands first, so that a text browser shows it on its first screen.
  const main = ['notice', 'modal', 'stage', 'announcer', 'sound'].map((id) => context.regions.whole(id)).join('\n');
  const layout = webViews.template('layout', {
    language: context.language,
    otherLanguages: otherLanguages(context.language),
    title: screen.title.in(context.language),
    section,
    path: pathOf(visit, screen),
    revision: screen.stamp ?? '0',
    styles: bare ? [] : sheets.map(assetUrl),
    inlineStyles: bare ? new Html(sheets.map(assetText).join('')) : null,
    keys: visit.prefers('keys'),
    soundOn: visit.prefers('sound'),
    fallback: fallbackOf(visit, screen, context.typed !== undefined),
    badge: screen.badge ? new Html(context.regions.whole('badge')) : null,
    main: new Html(main),
  });
  return layout(context);
}
