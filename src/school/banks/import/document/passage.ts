import {
  type Content,
  type Element,
  isElement,
  leavesOf,
  mapLeaves,
  type Node,
  nodesOf,
} from '../../../../quiz/content/content.js';
import { tidyContent } from '../../../../quiz/content/tidy.js';

/** A line of a pasted text, or a paragraph, table or listing of a document. */
export interface Passage {
  line: number;
  content: Content;
  /** Its characters with no formatting, so that a place in it is a place in the content. */
  text: string;
  /** The spaces before it, which may be part of a program. */
  indent: string;
  /** A blank line, or the end of a paragraph, stands before it. */
  isApart: boolean;
}

type Place = Omit<Passage, 'content' | 'text'>;

/** Stands in a text for what could not be read, such as a chart. */
export const UNREADABLE = '\uFFFC';
/** Stands in `text` for a picture, a table or a listing. */
export const NOT_TEXT = '▣';

export function passageOf(written: Content, { line, indent, isApart }: Place): Passage {
  const content = tidyContent(written);
  const text = leavesOf(content)
    .map((leaf) => (typeof leaf === 'string' ? leaf : NOT_TEXT))
    .join('');
  return { line, indent, isApart, content, text };
}

/** A block starts with no label, whatever its first words are. */
export function blockPassage(block: Content, place: Place): Passage {
  return { ...place, content: block, text: NOT_TEXT };
}

export function cut(passage: Passage, from: number, to: number = passage.text.length): Passage {
  if (from === 0 && to === passage.text.length) return passage;
  let end = 0;
  const nodes = mapLeaves(passage.content, (leaf) => {
    const start = end;
    end += typeof leaf === 'string' ? leaf.length : 1;
    if (typeof leaf === 'string') return [leaf.slice(Math.max(0, from - start), Math.max(0, to - start))];
    return start >= from && start < to ? [leaf] : [];
  });
  return passageOf(nodes.every((node) => typeof node === 'string') ? nodes.join('') : nodes, {
    ...passage,
    indent: '',
  });
}

/** Whether all its letters and digits have this style. */
export function isAll(content: Content, style: Element['type']): boolean {
  const isCovered = (node: Node): boolean =>
    isElement(node)
      ? node.type === style || node.children.every(isCovered)
      : typeof node === 'string' && !/[\p{L}\p{N}]/u.test(node);
  return (
    typeof content !== 'string' &&
    content.every(isCovered) &&
    leavesOf(content).some((leaf) => /[\p{L}\p{N}]/u.test(String(leaf)))
  );
}

export function without(content: Content, style: Element['type']): Node[] {
  return nodesOf(content).flatMap((node) => {
    if (!isElement(node)) return [node];
    return node.type === style ? node.children : [{ ...node, children: without(node.children, style) }];
  });
}
