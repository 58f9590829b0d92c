import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { Option } from '../../../../../web/render/fields.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import { messages } from '../rules/messages.js';

interface Models {
  fields: { time: Renderable; length: Renderable; wedges: Option[] };
  alone: Renderable;
  overlay: Models['place'];
  place: Models['sheet'] | null;
  sheet: {
    /** It changes with each question. */
    id: number;
    title: Phrase;
    mood: '' | 'good' | 'bad';
    prize: Renderable | null;
    body: Renderable;
    explanation: { text: Renderable; language: string } | null;
    desk: Renderable;
  };
}

export const views = new ViewFolder('games/trivia/modes/one-screen', messages, models<Models>());
