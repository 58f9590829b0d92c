import { formatLanguage } from '../../lib/i18n/format.js';
import { LANGUAGES, perLanguage } from '../../lib/i18n/language.js';
import { assetText, assetUrl } from '../render/assets.js';
import type { RenderContext } from '../render/context.js';
import { Html } from '../render/html.js';
import type { Screen } from '../render/screen.js';
import { webViews } from '../render/view-folder.js';
import { followingOf } from './following.js';
import { wasPressed } from './pressed.js';
import { pathOf } from './render-screen.js';
import { noteRepeats } from './repeats.js';
import type { Visit } from './visit.js';

/** Each language is listed under its own name for itself, which comes from Intl and so needs no translation. */
const otherLanguages = perLanguage((language) =>
  LANGUAGES.filter((tag) => tag !== language).map((tag) => ({
    tag,
    name: formatLanguage(tag, tag).replace(/^./u, (initial) => initial.toLocaleUpperCase(tag)),
  })),
);

/** A rendered screen as a whole HTML document. */
export function wholePage(visit: Visit, screen: Screen, context: RenderContext): string {
  const { section, bare = false } = screen;
  const sheets = [...new Set(['web/site', ...(section ? [section.style] : []), ...(screen.styles ?? [])])].map(
    (name) => `styles/${name}.css`,
  );
  const repeats = noteRepeats(visit, screen);
  // The modal stands first, so that a text browser shows it on its first screen.
  const main = ['notice', 'modal', 'stage', 'announcer'].map((id) => context.regions.whole(id));
  main.push(repeats.sound ? '<div id="sound"></div>' : context.regions.whole('sound'));
  const layout = webViews.template('layout', {
    language: context.language,
    otherLanguages: otherLanguages(context.language),
    title: screen.title.in(context.language),
    section,
    path: pathOf(visit, screen),
    revision: screen.stamp ?? '0',
    styles: bare ? [] : sheets.map(assetUrl),
    inlineStyles: bare ? new Html(sheets.map(assetText).join('')) : null,
    wasPressed: wasPressed(visit),
    keys: visit.prefers('keys'),
    soundOn: visit.prefers('sound'),
    following: followingOf(visit, screen, context),
    isRepeat: repeats.animations,
    badge: screen.badge ? new Html(context.regions.whole('badge')) : null,
    main: new Html(main.join('\n')),
  });
  return layout(context);
}
