import type { Form } from '../../lib/form.js';
import { LEVELS, type Level } from '../../quiz/details.js';
import { KIND_NAMES, type KindName, type Question } from '../../quiz/kinds/index.js';

/** The part of a bank that a set-up form asks for. */
export interface Selection {
  /** None means all. A question with no level always stays. */
  levels: Level[];
  category: string | null;
  without: KindName[];
}

export function readSelection(form: Form): Selection {
  const levels = LEVELS.filter((level) => form.list('level').includes(String(level)));
  return {
    levels: levels.length === LEVELS.length ? [] : levels,
    category: form.text('only-category') || null,
    without: KIND_NAMES.filter((kind) => form.list('without').includes(kind)),
  };
}

/** For a game outside a room, where only kinds can be left out. */
export function readKindsLeftOut(form: Form): Selection {
  return { ...readSelection(form), levels: [], category: null };
}

export function selectsAll({ levels, category, without }: Selection): boolean {
  return levels.length === 0 && category === null && without.length === 0;
}

export function isSelected({ level, category, kind }: Question, selection: Selection): boolean {
  const hasLevel = level === null || selection.levels.length === 0 || selection.levels.includes(level);
  return hasLevel && (selection.category ?? category) === category && !selection.without.includes(kind);
}
