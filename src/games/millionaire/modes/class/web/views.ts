import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../../../web/render/context.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import type { Target } from '../../../web/views.js';
import { messages } from '../rules/messages.js';
import type { Mark } from '../rules/view.js';

export interface Footer {
  clock: { leftMs: number; totalMs: number } | null;
  notes: Phrase[];
  marks: Mark[];
  reveal: Target | null;
}

export interface Verdict {
  tone: 'good' | 'bad' | 'plain';
  headline: Phrase;
  detail: Phrase | null;
}

interface Models {
  fields: { isTicked: boolean; hasClock: boolean; count: number; most: number; lifelines: Renderable };
  hall: { studio: Renderable; roster: Renderable | null };
  'no-ladder': { floor: Renderable; isCrowded: boolean };
  floor: { play: Renderable; footer: Footer };
  footer: Footer;
  marks: Mark[];
  /** `id` changes when the rings should turn again. */
  emblem: { id: string; label: Phrase; figure: Phrase };
  revealed: Verdict & { bars: Renderable | null; solution: Renderable; next: Renderable | null };
  podium: { podium: Renderable; line: Phrase; marks: Mark[] };
}

export const views = new ViewFolder('games/millionaire/modes/class', messages, models<Models>());
