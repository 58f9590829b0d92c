import { itemAt } from '../../../lib/lists.js';
import { type Content, mapLeaves, type Node } from '../../content/content.js';
import type { Gaps } from './kind.js';
import { readGap, writeGap } from './written-gap.js';

/** Of three brackets the first is text, as in `list[[[0]]]`. */
const GAP: RegExp = /\[\[((?:\\.|[^\\[\]\n]|\[(?!\[)(?<!\[\[)|\](?!\]))*)\]\]/;
/** An empty gap stands for two opening brackets that are text. */
const BRACKETS = '[[]]';

/** The question's text, with each gap written out in its place between double brackets. */
export function withGapsWritten({ text, gaps }: Gaps): Content {
  return mapLeaves(text, (leaf) => {
    if (typeof leaf === 'string') return [leaf.replaceAll('[[', BRACKETS)];
    return [leaf.type === 'gap' ? `[[${writeGap(itemAt(gaps, leaf.index))}]]` : leaf];
  });
}

export function readWrittenGaps(written: Content): Pick<Gaps, 'text' | 'gaps'> {
  const gaps: Gaps['gaps'] = [];
  const pieceOf = (piece: string, index: number): Node => {
    if (index % 2 === 0) return piece;
    return piece === '' ? '[[' : { type: 'gap', index: gaps.push(readGap(piece)) - 1 };
  };
  const text = mapLeaves(written, (leaf) => (typeof leaf === 'string' ? leaf.split(GAP).map(pieceOf) : [leaf]));
  return { text, gaps };
}
