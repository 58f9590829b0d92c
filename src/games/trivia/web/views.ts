import type { Renderable } from '../../../web/render/context.js';
import type { Option } from '../../../web/render/fields.js';
import type { Section } from '../../../web/render/screen.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { Invitation, Pager } from '../../../web/render/views.js';
import type { Terms } from '../rules/contest.js';
import { messages } from '../rules/messages.js';
import type { Board, ContestModels, Piece, Wheel } from './models.js';
import type { Finished, Row } from './records/records.js';

export interface SavedGame {
  path: string;
  createdAt: number;
  paused: boolean;
  length: Terms['length'];
  freeSeats: number;
  canDelete: boolean;
  wedgesToWin: number;
  answers: number;
  players: { name: string; piece: Piece; wedges: number }[];
}

/** `place` is null outside the ranking. */
export type RankedRow = Row & { place: number | null; path: string };

export interface Pace {
  times: Option[];
  seconds: Option['value'];
  lengths: Option[];
  length: Terms['length'];
}

interface SetupPage extends Record<'known' | 'guests' | 'banks' | 'categories' | 'difficulties', Option[]> {
  fields: number[];
  bank: string;
  banksWithLevels: string;
  kinds: Renderable;
  listed: string;
  suggested: number[];
  byColours: boolean;
  pace: Pace;
}

interface Models extends ContestModels {
  menu: Wheel;
  rules: Wheel;
  setup: SetupPage;
  time: Pace;
  length: Pace;
  load: { games: SavedGame[]; pager: Pager };
  saved: SavedGame;
  delete: SavedGame;
  lobby: {
    path: string;
    seats: { piece: Piece; name: string | undefined }[];
    /** Null for someone who has yet to sit down. */
    invitation: Invitation | null;
    canBegin: boolean;
    hasSeat: boolean;
    nickname: string;
    board: Board;
  };
  seats: Models['lobby']['seats'];
  sit: { action: string; nickname: string };
  controls: { path: string; paused: boolean; isPlaying: boolean; isInCharge: boolean };
  afterwards: null;
  options: {
    path: string;
    step: number;
    skippable: string | null;
    own: { seat: number; name: string }[];
    canEnd: boolean;
    hasBegun: boolean;
  };
  tabs: 'ranking' | 'games' | null;
  ranking: { rows: RankedRow[]; own: RankedRow[]; pager: Pager };
  rows: { label: string; rows: RankedRow[] };
  career: RankedRow & { categories: { name: string; right: number; wrong: number }[]; most: number };
  answers: { right: number; wrong: number };
  'answer-heads': null;
  finished: {
    games: (Omit<Finished, 'scores'> & { scores: (Finished['scores'][number] & { path: string | null })[] })[];
    total: number;
    pager: Pager;
  };
}

export const section: Section = {
  id: 'trivia',
  style: 'games/trivia/game',
  title: messages.say('title'),
  rulesPath: '/trivia/rules',
  hasSound: true,
};
export const views = new ViewFolder('games/trivia', messages, models<Models>());
