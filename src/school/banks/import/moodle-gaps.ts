import type { Content, Node } from '../../../quiz/content/content.js';
import { mapLeaves } from '../../../quiz/content/content.js';
import type { Gap } from '../../../quiz/kinds/gaps/kind.js';
import type { Question } from '../../../quiz/kinds/index.js';
import type { Draft } from './moodle.js';

/** Unicode sets these two characters aside for a program's own use. */
const MARK: RegExp = /\uFDD0(\d+)\uFDD1/;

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
    return `\uFDD0${this.#fillings.push(filling) - 1}\uFDD1`;
  }

  questionOf({ details }: Draft): Question {
    const gaps: Gap[] = [];
    const placed = (part: Gap | Node): Node => (isGap(part) ? { type: 'gap', index: gaps.push(part) - 1 } : part);
    const filled = (piece: string, index: number): Node[] =>
      index % 2 === 0 ? [piece] : (this.#fillings[Number(piece)] ?? []).map(placed);
    const text: Content = mapLeaves(details.text, (leaf) =>
      typeof leaf === 'string' ? leaf.split(MARK).flatMap(filled) : [leaf],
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
