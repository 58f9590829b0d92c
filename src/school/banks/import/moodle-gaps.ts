import { mapLeaves, type Node } from '../../../quiz/content/content.js';
import type { Gap } from '../../../quiz/kinds/gaps/kind.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { gapMark } from './gap-marks.js';
import type { Draft } from './moodle.js';

/** What takes a mark's place in the text. */
export type Filling = (Gap | Node)[];

function isGap(part: Gap | Node): part is Gap {
  return typeof part !== 'string' && 'weight' in part;
}

/** Gaps are taken out of a text before its HTML or Markdown is read, and put back afterwards. */
export class HeldGaps {
  readonly #fillings: Filling[] = [];

  /** Gives the mark to leave in the text. */
  hold(...filling: Filling): string {
    return gapMark(this.#fillings.push(filling) - 1);
  }

  questionOf({ details }: Draft): Question {
    const gaps: Gap[] = [];
    const placed = (part: Gap | Node): Node => (isGap(part) ? { type: 'gap', index: gaps.push(part) - 1 } : part);
    const text = mapLeaves(details.text, (leaf) =>
      typeof leaf !== 'string' && leaf.type === 'gap' ? (this.#fillings[leaf.index] ?? []).map(placed) : [leaf],
    );
    return { kind: 'gaps', ...details, text, gaps };
  }
}

export function choiceGap(options: { text: string; credit: number }[], keepOrder: boolean, weight = 1): Gap {
  const best = new Map<string, number>();
  for (const { text, credit } of options) best.set(text, Math.max(credit, best.get(text) ?? 0));
  best.delete('');
  return { type: 'choice', weight, options: [...best].map(([text, credit]) => ({ text, credit })), keepOrder };
}
