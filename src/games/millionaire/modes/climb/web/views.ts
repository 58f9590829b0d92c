import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../../../web/render/context.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import { messages } from '../rules/messages.js';

export interface Lane {
  number: number;
  rung: number;
  place: number | null;
}

interface Models {
  fields: { count: number; most: number };
  floor: { play: Renderable; purse: Models['purse'] };
  purse: { prize: number; solved: number; count: number; streak: number };
  ending: { isAtTop: boolean; prize: number; line: Phrase; below: Renderable | null };
  race: {
    /** From the lowest rung up. */
    prizes: number[];
    lanes: Lane[];
    totals: Models['totals'];
    leaders: Models['leaders'];
    cheers: Models['cheers'];
  };
  lane: Lane;
  /** `finishPath` is set once everyone is at the top. */
  totals: { won: number; arrived: number; climbers: number; finishPath: string | null };
  leaders: { name: string; prize: number }[];
  cheers: { id: string; name: string; news: Phrase }[];
}

export const views = new ViewFolder('games/millionaire/modes/climb', messages, models<Models>());
