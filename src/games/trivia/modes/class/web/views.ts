import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Score } from '../../../../../quiz/answer-log.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { Option } from '../../../../../web/render/fields.js';
import { models, ViewFolder } from '../../../../../web/render/view-folder.js';
import type { Clock } from '../../../web/models.js';
import { messages } from '../rules/messages.js';

/** A question, a tie or a verdict, lying over the board. */
export interface Sheet {
  step: number;
  title: Phrase;
  /** What it means for this reader. */
  remark: Phrase;
  mood: '' | 'good' | 'bad';
  /** The stars and wedges that teams out of turn have won. */
  earnings: Phrase[];
  body: Renderable;
  clock: Clock | null;
  turnout: Turnout | null;
}

/** `missing` names the last few, for the teacher. */
export interface Turnout {
  voted: number;
  present: number;
  missing: string | null;
  action: string;
  step: number;
}

interface Models {
  fields: { time: Renderable; length: Renderable; wedges: Option[] };
  game: { table: Renderable; review: Renderable | null; roster: Renderable | null };
  roster: Renderable;
  /** `winners` names the pupils of a team that has won alone. */
  podium: { steps: Renderable; winners: string };
  overlay: Sheet | null;
  place: Sheet | null;
  sheet: Sheet;
  clock: Clock;
  turnout: Turnout;
  aside: Models['status'];
  status: { score: Score | null; minutesLeft: number | null };
}

export const views = new ViewFolder('games/trivia/modes/class', messages, models<Models>());
