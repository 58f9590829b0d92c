import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Language } from '../../lib/i18n/language.js';
import type { Renderable } from './context.js';
import type { Control, FieldModel, OptionsModel } from './fields.js';
import type { Html } from './html.js';
import { messages } from './messages.js';
import type { Section } from './screen.js';
import { models, ViewFolder } from './view-folder.js';

export interface Modal {
  title: Phrase;
  body: Renderable;
  /** Where closing leads. Without it the modal stays until it is answered. */
  closePath?: string;
}

export interface Pager {
  path: string;
  page: number;
  pages: number;
}

export interface Invitation {
  code: string;
  link: string;
}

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

interface Models {
  layout: Layout;
  header: Layout;
  languages: Layout['otherLanguages'];
  fallback: Fallback;
  status: { language: Language; path: string; changed: boolean; news: string; refreshUrl: string };
  problem: { title: Phrase; text: Phrase; back: string | null };
  notes: Control;
  field: FieldModel;
  select: OptionsModel;
  choices: OptionsModel;
  modal: Omit<Modal, 'body'> & { body: Html; alert: string };
  countdown: { leftMs: number; totalMs: number; seconds: number; digits: string };
  pager: Pager;
  invitation: Invitation;
}

export const views = new ViewFolder('web', messages, models<Models>());
