import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../../../web/render/context.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import { messages } from '../rules/messages.js';
import type { Race } from '../rules/race.js';

export interface Lane {
  number: number;
  rung: number;
  place: number | null;
}

/** Its `id` is new with each piece of news, which plays the animation. */
export interface CheerModel {
  id: string;
  name: string;
  news: Phrase;
}

interface Models {
  floor: { play: Renderable; purse: Models['purse'] };
  purse: { prize: number; solved: number; count: number; streak: number };
  ending: { isAtTop: boolean; prize: number; line: Phrase; below: Renderable | null };
  race: {
    labels: string[];
    lanes: Lane[];
    totals: Models['totals'];
    leaders: Models['leaders'];
    cheers: Models['cheers'];
  };
  lane: Lane;
  /** `finishPath` is set once everyone is at the top. */
  totals: { label: Phrase; figure: string; arrived: number; climbers: number; finishPath: string | null };
  leaders: Race['leaders'];
  cheers: CheerModel[];
}

export const views = new ViewFolder('games/millionaire/modes/climb', messages, models<Models>());
