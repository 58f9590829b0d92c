import { tidy } from '../../lib/i18n/text.js';
import type { Content, Element, Node } from './content.js';
import { BLOCK_TYPES, isBlock, isElement, nodesOf } from './content.js';
import { plainText } from './plain-text.js';

/** An empty cell keeps its place in a row. */
const MAY_BE_EMPTY: Element['type'][] = ['cell', 'heading'];

/** Twice, since removing an invisible character can leave a letter beside its accent. */
export function clean(text: string): string {
  const once = tidy(text);
  return once === text ? once : tidy(once);
}

/** Keeps line breaks, and a space at either end, where a neighbouring node may need it. */
function tidyText(text: string): string {
  const lines = text.split(/\r\n?|\n/).map((line) => {
    const words = clean(line);
    if (words === '') return /\s/.test(line) ? ' ' : '';
    return (/^\s/.test(line) ? ' ' : '') + words + (/\s/.test(line.at(-1) ?? '') ? ' ' : '');
  });
  return lines
    .join('\n')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n');
}

function tidyListing(code: string): string {
  const lines = code
    .normalize('NFC')
    .replaceAll('\u00a0', ' ')
    .split(/\r\n?|\n/);
  const kept = lines.map((line) => line.replace(/(?!\t)[\p{Cc}\p{Cf}\p{Cs}]/gu, '').trimEnd());
  return kept.join('\n').replace(/^\n+/, '').trimEnd();
}

function withTextsJoined(nodes: Node[]): Node[] {
  const joined: Node[] = [];
  for (const node of nodes) {
    const last = joined.at(-1);
    if (typeof node === 'string' && typeof last === 'string') joined[joined.length - 1] = last + node;
    else joined.push(node);
  }
  return joined;
}

/** Formatting around nothing but a space gives way to that space. */
function tidyNode(node: Node): Node[] {
  if (typeof node === 'string') return [node];
  if (!isElement(node)) return [node.type === 'gap' ? node : { ...node, description: clean(node.description) }];
  const { type } = node;
  const children =
    type === 'listing' ? [tidyListing(plainText(node.children))] : tidyNodes(node.children, isBlock(node));
  const isEmpty = children.every((child) => typeof child === 'string' && child.trim() === '');
  if (!isEmpty || MAY_BE_EMPTY.includes(type)) return [{ type, children }];
  return BLOCK_TYPES.some((block) => block === type) ? [] : children;
}

/** White space is dropped beside a block, and at the ends of one. */
function tidyNodes(nodes: Node[], isWholeBlock: boolean): Node[] {
  const joined = withTextsJoined(nodes.flatMap(tidyNode));
  const isEdge = (neighbour: Node | undefined): boolean =>
    neighbour === undefined ? isWholeBlock : isBlock(neighbour);
  return joined.flatMap((node, index): Node[] => {
    if (typeof node !== 'string') return [node];
    const text = isEdge(joined[index - 1]) ? tidyText(node).trimStart() : tidyText(node);
    const trimmed = isEdge(joined[index + 1]) ? text.trimEnd() : text;
    return trimmed === '' ? [] : [trimmed];
  });
}

function isPlain(node: Node): boolean {
  return (
    typeof node === 'string' || (node.type === 'paragraph' && node.children.every((child) => typeof child === 'string'))
  );
}

/** Content as it is kept: composed and single-spaced, with nothing invisible or empty, and a string if it is plain. */
export function tidyContent(content: Content): Content {
  const nodes = tidyNodes(nodesOf(content), true);
  if (nodes.every(isPlain)) return plainText(nodes);
  const [only] = nodes;
  return nodes.length === 1 && isBlock(only) && only.type === 'paragraph' ? tidyContent(only.children) : nodes;
}
