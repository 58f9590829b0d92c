import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../../../web/render/context.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import { messages } from '../rules/messages.js';

interface Models {
  floor: { play: Renderable; desk: Renderable };
  desk: Renderable;
  verdict: { step: number; headline: Phrase; prize: number | null; solution: Renderable | null };
}

export const views = new ViewFolder('games/millionaire/modes/one-screen', messages, models<Models>());
