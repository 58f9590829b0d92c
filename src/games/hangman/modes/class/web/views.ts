import type { Drawing } from '../../../../../web/render/context.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import type { Mark, Play, Row } from '../rules/game.js';
import { messages } from '../rules/messages.js';

interface Models {
  fields: { most: number; count: number; common: Drawing };
  guessing: { number: number; count: number; marks: Mark[]; board: Drawing };
  'word-over': { action: string; number: number; isLast: boolean; verdict: Drawing };
  finished: { isOver: boolean; found: number; count: number; marks: Mark[] };
  progress: {
    rows: Row[];
    isOver: boolean;
    words: Play['words'] | null;
    podium: Drawing | null;
    roster: Drawing | null;
  };
  row: Row;
  marks: Mark[];
}

export const views = new ViewFolder('games/hangman/modes/class', messages, models<Models>());
