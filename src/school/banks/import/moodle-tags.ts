import { LEVELS, type Level } from '../../../quiz/details.js';

/** What Moodle has no place for travels in a question's tags, so that an export imports again unchanged. */
export type MoodleTag =
  | `level-${Level}`
  | 'keep-order'
  /** A word of a word list, not a typed question. */
  | 'word'
  /** It stands in a category only because Moodle would otherwise put it in the one before. */
  | 'no-category'
  /** It is answered by ticking, though only one option is right. */
  | 'tick-boxes'
  /** Its only picture belongs to its text. */
  | 'picture-in-text';

/** The class of the paragraph at the end of an exported text that holds the question's own picture. */
export const OWN_PICTURE = 'question-picture';

/** The class of a span around a formula that was written between single dollars. */
export const SINGLE_DOLLARS = 'single-dollars';

export class Tags {
  readonly #names: string[];

  constructor(names: string[]) {
    this.#names = names;
  }

  has(tag: MoodleTag): boolean {
    return this.#names.includes(tag);
  }

  get level(): Level | null {
    return LEVELS.find((level) => this.has(`level-${level}`)) ?? null;
  }
}
