import { hash } from 'node:crypto';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Renderable } from './context.js';
import type { Sound } from './sounds.js';
import type { Modal } from './views.js';

/** A game, or another area of the site. Its id is its path and its body class. */
export interface Section {
  id: string;
  /** Its stylesheet, by its path in public/styles. */
  style: string;
  title: Phrase;
  rulesPath?: string;
  /** Shows the sound switch in the header. */
  hasSound?: boolean;
}

/** Everything that one page shows. The same screen serves the page, the htmx reply and the live update. */
export interface Screen {
  title: Phrase;
  section?: Section;
  /** Stylesheets beyond the site's and the section's, by their path in public/styles. */
  styles?: string[];
  /** Where a GET shows this screen again. It defaults to the request's own address. */
  path?: string;
  /** The form led to another view than the one it was sent from, so htmx gets the whole stage and the address follows. */
  hasNewPath?: boolean;
  stage: Renderable;
  /** Stands in the header in place of the links that lead out of a room. */
  badge?: Renderable;
  /** An overlay that has its own address. Live updates leave it alone, or close it once it makes no sense. */
  modal?: Modal;
  /** What just happened, for screen readers and the status frame. */
  announcement?: Phrase;
  sound?: Sound;
  /** Set where someone else, or a clock, can change the screen. The page then follows it, with scripts or without. */
  live?: boolean;
  /** From `stampOf`, for a screen that can change. */
  stamp?: string;
  /** Loads in one round trip: the styles go inside the page, and it has no script. */
  bare?: boolean;
}

/** Names what a browser shows: a revision, which orders updates, and a digest of all that the screen was made from. */
export function stampOf(revision: number, key: string = String(revision)): string {
  return `${revision}-${hash('sha256', key, 'base64url').slice(0, 8)}`;
}

/** Compares only the digests, since a pupil's screen often stays the same over many revisions while classmates move. */
export function matchesStamp(screen: Screen | undefined, stamp: string): boolean {
  return screen?.stamp?.replace(/^\d+/, '') === stamp.replace(/^\d+/, '');
}

/** The fields of a screen that change as a game goes on. */
export type ScreenBody = Pick<Screen, 'stage' | 'announcement' | 'live' | 'sound'>;
