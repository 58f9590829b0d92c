import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Language } from '../../../lib/i18n/language.js';
import { itemAt } from '../../../lib/lists.js';
import type { Renderable } from '../../../web/render/context.js';
import type { ContestView } from '../rules/contest-view.js';
import type { Clock, Mover, Piece } from './models.js';
import { pieceOf } from './present-board.js';

/** A contest as one viewer sees it, whoever holds its tokens. */
export interface Table {
  contest: ContestView;
  /** One for each token. */
  names: string[];
  /** Turn moves are posted to `${path}/roll`, `move`, `category`, `answer` and `continue`. */
  path: string;
  canAct: boolean;
  now: number;
  paused: boolean;
  language: Language;
  /** Buttons about the game itself, such as pausing or playing again. They go under the scores and in each modal. */
  controls: Renderable;
  /** Where teams hold the tokens. A retired token is then a team with nobody in it, and is left out. */
  teams?: {
    /** Who moves for the team in turn, and the line that says so. */
    captain: string;
    note: Phrase | null;
    isWholeClass?: boolean;
    /** Lies over the board in place of the modals, which would cover the teacher's bar. */
    sheet: Renderable;
    /** Replaces whose turn it is. */
    title?: Phrase | undefined;
    /** The captain's, while they roll or move. */
    clock?: Clock | null;
    /** Takes the place of the ending's table, which would show who came last. */
    podium?: Renderable | null;
  };
}

export function nameInTurn({ contest, names }: Table): string {
  return itemAt(names, contest.turn);
}

/** For messages about a token: Spanish puts an article before a team's name. */
export function mention({ contest, names, teams }: Table, token: number = contest.turn): { name: string; who: string } {
  return { name: itemAt(names, token), who: teams && !teams.isWholeClass ? 'team' : 'person' };
}

export function moverOf(table: Table): Mover {
  const { contest, path, canAct, paused, teams } = table;
  return { path, step: contest.step, canAct: canAct && !paused, name: teams?.captain ?? nameInTurn(table) };
}

export function pieceInTurn({ tokens, turn, terms }: ContestView): Piece {
  return pieceOf(itemAt(tokens, turn), turn, terms.categories);
}
