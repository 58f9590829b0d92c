import type { NumberLabel } from './labels.js';
import type { Passage } from './passage.js';

export interface DraftOption {
  /** From 0, by its label. */
  place: number;
  /** Its first line as written, with its label. */
  written: Passage;
  passages: Passage[];
  isTicked: boolean;
}

/** The parts of one question, before its right answer is settled. */
export interface Draft {
  line: number;
  label: NumberLabel | null;
  stem: Passage[];
  options: DraftOption[];
  /** Each statement of its right answer: below it, or in a key at the end. */
  keys: Passage[];
  explanation: Passage[];
}

export function newDraft(line: number, label: NumberLabel | null, stem: Passage[]): Draft {
  return { line, label, stem: stem.filter(({ text }) => text), options: [], keys: [], explanation: [] };
}
