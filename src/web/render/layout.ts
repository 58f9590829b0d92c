import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Language } from '../../lib/i18n/language.js';
import type { Html } from './html.js';
import type { Section } from './screen.js';

/** What a browser without htmx gets in place of live updates. */
export interface Fallback {
  path: string;
  refresh: 'page' | 'frame' | 'off';
  frameUrl: string;
  /** Set where htmx has started before, so that the fallback shows only if scripts have since been switched off. */
  inNoscript: boolean;
}

export interface Layout {
  language: Language;
  otherLanguages: { tag: Language; name: string }[];
  title: string;
  section: Section | undefined;
  path: string;
  styles: string[];
  inlineStyles: Html | null;
  revision: string;
  keys: boolean;
  soundOn: boolean;
  fallback: Fallback | null;
  badge: Html | null;
  /** Every top-level region, in order. */
  main: Html;
}

/** The templates of views/web that make up a whole page. */
export interface PageModels {
  layout: Layout;
  header: Layout;
  languages: Layout['otherLanguages'];
  fallback: Fallback;
  status: { language: Language; path: string; changed: boolean; news: string; refreshUrl: string };
  problem: { title: Phrase; text: Phrase; back: string | null };
}
