import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Language } from '../../lib/i18n/language.js';
import type { Html } from './html.js';
import type { Section } from './screen.js';

interface LivePage {
  path: string;
  /** Set where htmx has started before, so that all this applies only if scripts have since been switched off. */
  inNoscript: boolean;
}

interface Refresh extends LivePage {
  by: 'refresh';
  url: string;
  seconds: number;
  inUseUrl: string;
}

/** What a browser without htmx gets in place of live updates. */
export type Following = Refresh | (LivePage & ({ by: 'frame'; frameUrl: string } | { by: 'hand' }));

export interface Layout {
  language: Language;
  otherLanguages: { tag: Language; name: string }[];
  title: string;
  section: Section | undefined;
  path: string;
  styles: string[];
  inlineStyles: Html | null;
  revision: string;
  /** Whether a click brought the page, so that a second one may be on its way. */
  wasPressed: boolean;
  keys: boolean;
  soundOn: boolean;
  following: Following | null;
  /** The page has been loaded before at this moment of the game, so its animations have been seen. */
  isRepeat: boolean;
  badge: Html | null;
  /** Every top-level region, in order. */
  main: Html;
}

/** The templates of views/web that make up a whole page. */
export interface PageModels {
  layout: Layout;
  header: Layout;
  following: Following;
  refresh: Refresh;
  restarting: { language: Language; retryUrl: string; probeUrl: string };
  status: { language: Language; path: string; changed: boolean; news: string; refreshUrl: string };
  problem: { title: Phrase; text: Phrase; back?: string | null; next?: { path: string; label: Phrase } };
}
