import type { Renderable } from '../../../../../web/render/context.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import { messages } from '../rules/messages.js';

interface Models {
  guessing: { number: number; count: number; team: number; isOpen: boolean; bonus: number; board: Renderable };
  line: Models['guessing'];
}

export const views = new ViewFolder('games/hangman/modes/one-screen', messages, models<Models>());
