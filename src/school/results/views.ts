import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Picture } from '../../quiz/content/content.js';
import type { Renderable } from '../../web/render/context.js';
import type { Option } from '../../web/render/fields.js';
import { models, ViewFolder } from '../../web/render/view-folder.js';
import type { Pager } from '../../web/render/views.js';
import { messages } from '../rooms/messages.js';
import type { RoomGame } from '../rooms/room.js';
import type { Outcomes, PupilRow } from './report.js';

export interface TeamRow {
  number: number;
  hasWon: boolean;
  score: string;
  names: string[];
}

interface Models {
  results: {
    path: string;
    name: string;
    games: Option[];
    game: string;
    scoreTitles: string[];
    /** The one game that is shown, which the teacher can name. */
    naming: RoomGame | null;
    pupils: (PupilRow & { scores: string[] })[];
    teamGames: { title: string; teams: TeamRow[] }[];
    questions: (Outcomes &
      Record<'text' | 'answer' | 'commonMistake', Renderable> & {
        picture: Picture | null;
        reviewPath: string | null;
      })[];
    pager: Pager;
    endsCurrent: boolean;
    replays: { mode: string; label: Phrase; fields: [string, string][] }[];
  };
  teams: { title: string; teams: TeamRow[] };
  outcomes: Outcomes | null;
  picture: Picture | null;
  typed: Record<'text' | 'answer' | 'review', Renderable> & { resultsPath: string; picture: Picture | null };
}

export const views = new ViewFolder('school/results', messages, models<Models>());
