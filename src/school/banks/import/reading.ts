import type { Language } from '../../../lib/i18n/language.js';
import type { Question } from '../../../quiz/kinds/index.js';

/** A message in every language, since a `Phrase` cannot cross threads. */
export type Reason = Record<Language, string>;

export function reasonIn(reason: Reason, language: Language): string {
  return reason[language] ?? '';
}

export type Format =
  | 'gift'
  | 'aiken'
  | 'moodle-xml'
  | 'opentdb'
  | 'kahoot'
  | 'blooket'
  | 'quizizz'
  | 'xlsx'
  | 'ods'
  | 'docx'
  | 'document'
  | 'anki'
  | 'pictures'
  | 'csv'
  | 'tsv'
  | 'word-list'
  | 'unknown';

/** `key` says which `option` is right; `right` holds the right answer itself, with or without `wrong` ones. */
export const ROLES = [
  'question',
  'option',
  'key',
  'right',
  'wrong',
  'category',
  'level',
  'explanation',
  'kind',
  'keep-order',
  'picture',
  'ignore',
] as const;
export type Role = (typeof ROLES)[number];

export const KEY_MEANINGS = ['position', 'text'] as const;
export type KeyMeaning = (typeof KEY_MEANINGS)[number];

/** The teacher's choices. They only affect spreadsheets and word lists. */
export interface ReadOptions {
  /** By index into `Table.columns`. A gap keeps the role that was found. */
  roles?: (Role | null | undefined)[];
  /** Where there is no key column. */
  firstIsRight?: boolean;
  keyIs?: KeyMeaning;
  /** Where no titles were recognised: the first row holds titles all the same. */
  firstRowIsTitles?: boolean;
  /** HTML in a cell is formatting, and not text. */
  html?: boolean;
}

interface Column {
  /** Empty if it has none. */
  title: string;
  sample: string;
  role: Role;
}

export interface Table {
  columns: Column[];
  /** Null if no row of titles was found. */
  headerLine: number | null;
  /** Questions were skipped that a choice in `ReadOptions` would bring in. */
  mustChoose: boolean;
  hasHtml?: boolean;
}

export interface PictureFile {
  file: string;
  bytes: Uint8Array;
}

/** Plain data, so that it can cross threads. Lines count from 1; in a workbook they are rows. */
export interface Reading {
  format: Format;
  questions: { line: number; question: Question }[];
  skipped: { line: number; excerpt: string; reason: Reason }[];
  /** What was altered or left out. A note about a whole column has the line of its title. */
  notes: { line: number; reason: Reason }[];
  pictures: PictureFile[];
  table: Table | null;
  /** Why the whole file was refused. When null, `questions` or `skipped` has something. */
  refusal: Reason | null;
}
