import { total } from '../../lib/lists.js';
import { type Content, isCode, isElement, nodesOf } from './content.js';
import { splitFormulas } from './formulas.js';
import { hasRightToLeft } from './tidy-text.js';

function proseOf(content: Content): string {
  const pieces = nodesOf(content).flatMap((node) => {
    if (typeof node === 'string') return splitFormulas(node).filter((piece) => typeof piece === 'string');
    return isElement(node) && !isCode(node) ? proseOf(node.children) : [];
  });
  return pieces.join(' ');
}

/**
 * That of most of its words, or null if none runs from right to left. A browser would go by the first letter, and a
 * language teacher's question often starts with the foreign word.
 */
export function directionOf(content: Content): 'rtl' | 'ltr' | null {
  const prose = proseOf(content);
  if (!hasRightToLeft(prose)) return null;
  const votes = (prose.match(/[\p{L}\p{M}]+/gu) ?? []).map((word) => (hasRightToLeft(word) ? 1 : -1));
  const lead = total(votes) || (votes[0] ?? 1);
  return lead > 0 ? 'rtl' : 'ltr';
}
