import type { Picture } from '../../../../../quiz/content/content.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { Option } from '../../../../../web/render/fields.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import { messages } from '../rules/messages.js';
import type { Task } from '../rules/view-class.js';
import type { DuelRecord } from '../rules/view-pupil.js';

export interface LaneModel {
  name: string;
  sunk: number;
  crafts: number;
  /** How much of the rival's fleet is hit, from 0 to 100. */
  percent: number;
  hasWon: boolean;
  awaited: { pupilId: string; task: Task; isStuck: boolean } | null;
}

interface Card {
  action: string;
  language: BankLanguage;
  text: Renderable;
  isWordy: boolean;
}

interface Models {
  fields: { space: Renderable; bots: Option[] };
  question: Card & {
    hasBlocks: boolean;
    isInForm: boolean;
    number: number;
    picture: Picture | null;
    answers: Renderable;
  };
  correction: Card & {
    parts: Renderable | null;
    chosen: Renderable;
    right: Renderable;
    explanation: Renderable | null;
  };
  away: { action: string };
  record: { record: DuelRecord | null; isOver: boolean; newRival: string | null };
  duels: { standIn: string | null; summary: Models['summary']; leaders: Renderable | null; duels: Models['duel'][] };
  summary: { over: number; count: number; stuck: number };
  duel: { number: number; lanes: LaneModel[]; isOver: boolean; isWall: boolean };
  leaders: Renderable;
  lane: LaneModel;
  pair: LaneModel[];
  podium: Renderable | null;
}

export const views = new ViewFolder('games/battleship/modes/class', messages, models<Models>());
