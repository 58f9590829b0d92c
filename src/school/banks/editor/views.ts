import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Picture } from '../../../quiz/content/content.js';
import type { Question } from '../../../quiz/kinds/index.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Option } from '../../../web/render/fields.js';
import type { Screen } from '../../../web/render/screen.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { Pager } from '../../../web/render/views.js';
import { teacherScreen } from '../../teachers/views.js';
import type { ExportLosses } from '../export/warnings.js';
import type { Direction } from '../order.js';
import type { Counts, Game } from '../playable.js';
import type { Bank } from '../teachers-banks.js';
import { messages } from './messages.js';

export interface ShownQuestion {
  language: string;
  text: Renderable | null;
  answers: { text: Renderable; isRight: boolean }[];
  explanation: Renderable | null;
  picture: { url: string; description: string } | null;
  tags: string[];
  /** Where it plays. */
  games: Game[];
  warning: string | null;
}

/** The editor's preview. Nothing is `asked` of a word that only hangman plays. */
export interface Rehearsal {
  language: string;
  asked: { isInForm: boolean; text: Renderable; picture: Picture | null; answers: Renderable } | null;
  listed: ShownQuestion;
  /** The formulas that cannot be drawn, as they were typed. */
  undrawn: string[];
}

export interface GameLink {
  id: 'millionaire' | 'trivia' | 'hangman';
  path: string;
}

export interface Columns {
  mustChoose: boolean;
  isOpen: boolean;
  columns: { label: string; hint: string; value: string }[];
  roles: Option[];
  keyIs: { options: Option[]; value: string } | null;
  switches: { name: string; label: string; isOn: boolean }[];
}

/** What a preview skipped, or what it altered. */
export interface Remarks {
  kind: 'skipped' | 'notes';
  count: number;
  /** A row stands for `count` remarks with one reason, and has the excerpt of the first. */
  rows: { lines: number[]; hasMoreLines: boolean; count: number; excerpt: string; reason: string }[];
  pager: Pager | null;
  hasMore: boolean;
}

interface Models {
  banks: { banks: Bank[]; pager: Pager; upload: Models['upload'] };
  upload: { into: Bank | null; megabytes: number };
  preview: {
    action: string;
    format: Phrase;
    refusal: string | null;
    wasReadAgain: boolean;
    counts: Models['counts'];
    name: string;
    language: Models['language'];
    bank: string;
    banks: Option[];
    columns: Columns | null;
    remarks: Remarks[];
    isFiltered: boolean;
    /** How many of the questions the chosen bank already has. */
    duplicates: number;
    rows: { line: number; isDuplicate: boolean; question: ShownQuestion }[];
    pager: Pager;
  };
  columns: Columns;
  remarks: Remarks;
  /** In a preview there is no path, since its form leads to the unplayable questions. */
  counts: Counts & { unplayablePath: string | null };
  /** Its `path` is only the query that chooses a list of the preview. */
  'preview-pager': Pager;
  question: ShownQuestion;
  bank: Models['play'] &
    Models['manage'] & {
      done: Phrase | null;
      counts: Models['counts'];
      kinds: { kind: string; name: Phrase }[];
      list: Models['list'];
    };
  play: { bank: Bank; path: string; games: GameLink[]; categories: Option[] };
  language: { options: Option[]; value: string };
  manage: { bank: Bank; path: string; isManaging: boolean; language: Models['language']; losses: ExportLosses };
  export: { path: string; format: keyof ExportLosses; label: string; losses: Phrase[] };
  delete: { action: string; label: string };
  list: {
    path: string;
    action: string;
    /** The query that leads back to this page of the list. */
    directions: readonly Direction[];
    search: string;
    isFiltered: boolean;
    found: number;
    rows: { id: number; editPath: string; isTicked: boolean; question: ShownQuestion }[];
    pager: Pager;
    levels: Option[];
  };
  confirm: {
    title: Phrase;
    action: string;
    backPath: string;
    bankName: string;
    /** Null for all that match the search. */
    ticked: number[] | null;
    before: number;
    named: string[];
    unnamed: number;
    /** Where they can be moved, or null if they are to be deleted. */
    banks: Option[] | null;
  };
  pictures: { file: string | null; description: string; places: Option[]; isOpen: boolean };
  formatting: null;
  rehearsal: Rehearsal;
  editor: {
    title: Phrase;
    bankName: string;
    action: string;
    backPath: string;
    /** Null for a new question. */
    deletePath: string | null;
    wasAdded: boolean;
    kind: string;
    question: Question;
    pictures: Models['pictures'];
    rehearsal: Rehearsal | null;
    typed: { text: string; explanation: string };
    textLabel: Phrase;
    /** The fields of the question's own kind. */
    fields: Renderable;
    levels: Option[];
  };
}

export const views = new ViewFolder('school/banks', messages, models<Models>());

export function banksTab(screen: Screen): Screen {
  return teacherScreen('banks', { ...screen, styles: ['school/banks', ...(screen.styles ?? [])] });
}
