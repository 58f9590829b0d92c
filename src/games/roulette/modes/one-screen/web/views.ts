import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import { messages } from '../rules/messages.js';

interface Models {
  fields: { usual: number };
  controls: { path: string; round: number; team: number; next: number | null };
  nets: { path: string; round: number; teams: { index: number; name: string; net: number }[] };
}

export const views = new ViewFolder('games/roulette/modes/one-screen', messages, models<Models>());
