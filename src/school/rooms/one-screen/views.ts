import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Option } from '../../../web/render/fields.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { messages } from './messages.js';

export interface Scoreboard {
  teams: Models['team'][];
  tools: Models['tools'];
}

export interface DeskButton {
  id: string;
  action: string;
  label: Phrase;
}

interface Models {
  offer: { rooms: Option[]; modes: { id: string; picture: string; title: Phrase }[] };
  choice: { setupPath: string };
  fields: { teams: Option[]; own: Renderable };
  show: { scoreboard: Scoreboard; game: Renderable };
  /** `team` is its number in messages. */
  team: {
    team: number;
    index: number;
    points: number;
    figure: string;
    unit: string;
    hasTurn: boolean;
    hasWon: boolean;
  };
  tools: { path: string; step: number; canUndo: boolean; isOver: boolean; roomPath: string | null };
  quit: { path: string; roomPath: string };
  desk: { path: string; step: number; clock: { leftMs: number; totalMs: number } | null; buttons: DeskButton[] };
  finale: { headline: Phrase; remark: Phrase | null; podium: Renderable | null };
  watching: null;
}

export const views = new ViewFolder('school/rooms/one-screen', messages, models<Models>());
