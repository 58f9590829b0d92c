import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Picture } from '../../../../../quiz/content/content.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { Option } from '../../../../../web/render/fields.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import type { ShotView } from '../../../rules/duel/view.js';
import { messages } from '../rules/messages.js';

interface Models {
  fields: { sizes: Option[]; size: number };
  hunt: { path: string; chart: Renderable; fleet: Renderable; panel: Renderable; step: number };
  part: Renderable;
  step: number;
  guns: {
    path: string;
    step: number;
    shots: number;
    report: { result: ShotView['result']; text: Phrase; points: number } | null;
    order: Phrase;
    isAiming: boolean;
    worth: { hit: number; sunk: number };
  };
  question: {
    path: string;
    step: number;
    round: number;
    title: Phrase;
    phase: string;
    language: string;
    text: Renderable;
    picture: Picture | null;
    isInForm: boolean;
    isWordy: boolean;
    answers: Renderable;
    explanation: Renderable | null;
    desk: Renderable;
  };
}

export const views = new ViewFolder('games/battleship/modes/one-screen', messages, models<Models>());
