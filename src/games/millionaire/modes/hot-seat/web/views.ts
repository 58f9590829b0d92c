import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { Option } from '../../../../../web/render/fields.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import { messages } from '../rules/messages.js';

interface Models {
  fields: { lifelines: Renderable };
  winners: { podium: Renderable; leaders: Renderable | null };
  calling: { podium: Renderable; line: Phrase | null; form: Models['call'] | null };
  call: { path: string; number: number; options: Option[]; canFinish: boolean };
}

export const views = new ViewFolder('games/millionaire/modes/hot-seat', messages, models<Models>());
