import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import type { Renderable } from '../../../../../web/render/context.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import type { Pager } from '../../../../../web/render/views.js';
import { messages } from '../rules/messages.js';

export interface QuestionLine {
  text: Renderable;
  language: BankLanguage;
  stars: number;
}

/** `height` is against the fullest pile, from 0 to 100. */
export interface Pile {
  stars: number;
  count: number;
  height: number;
}

interface Models {
  mastery: {
    path: string;
    headline: Phrase;
    notes: Phrase[];
    /** Where a round under way is. */
    roundPath: string | null;
    start: Phrase | null;
    roomPath: string | null;
    mastered: number;
    count: number;
    piles: Pile[];
    lines: QuestionLine[];
    pager: Pager;
  };
  stars: number;
  badge: { name: string; roomPath: string };
  afterwards: { masteryPath: string; mastered: number; newlyMastered: number; leftOver: number };
  hosting: { consolePath: string; projectorPath: string; matchId: string; race: Renderable };
}

export const views = new ViewFolder('games/millionaire/modes/review', messages, models<Models>());
