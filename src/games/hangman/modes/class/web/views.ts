import type { Renderable } from '../../../../../web/render/context.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import { messages } from '../rules/messages.js';
import type { Mark, Play } from '../rules/state.js';
import type { Row } from '../rules/view.js';

interface Models {
  fields: { isTicked: boolean; most: number; count: number; common: Renderable };
  guessing: { number: number; count: number; marks: Mark[]; board: Renderable };
  'word-over': { action: string; number: number; isLast: boolean; verdict: Renderable };
  finished: { isOver: boolean; found: number; count: number; marks: Mark[] };
  progress: {
    rows: Row[];
    isOver: boolean;
    words: Play['words'] | null;
    podium: Renderable | null;
    roster: Renderable | null;
  };
  /** `words` holds how many pupils have found each. */
  wall: { found: number; pupils: number; words: number[]; leaders: Renderable };
  row: Row;
  marks: Mark[];
}

export const views = new ViewFolder('games/hangman/modes/class', messages, models<Models>());
