import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../../../web/render/context.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import type { Target } from '../../../web/views.js';
import { messages } from '../rules/messages.js';
import type { Purse } from '../rules/money.js';
import type { Leaders, Standing } from '../rules/ranking.js';
import type { Target as ClassTarget } from '../rules/target.js';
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

/** `id` changes with each step of the game, which plays the panel's animations again. */
interface Step {
  id: string;
  isRevealed: boolean;
}

export interface Winnings extends Step {
  purse: Purse;
  rungs: { number: number; prize: number; mark: 'won' | 'current' | '' }[];
  standing: Standing | null;
  chase: Phrase | null;
}

interface Models {
  'stakes-fields': Renderable;
  'with-side': { floor: Renderable; side: Renderable; isCrowded: boolean; isRevealed: boolean };
  side: Renderable;
  winnings: Winnings;
  leaders: Step & Leaders & { topPrize: number; streakFrom: number };
  target: Step & ClassTarget & { own: Purse | null; extra: number };
  flame: null;
  rise: number;
  prizes: { podium: Renderable | null; takings: { label: Phrase; money: number } | null; standing: Standing | null };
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
