import { type Content, type Element, isBlock, isElement, leavesOf, mapLeaves, type Node } from './content.js';
import { plainText } from './plain-text.js';
import { hasRightToLeft, tidyCode, tidyWords, withoutDirectionMarks } from './tidy-text.js';

type Type = Element['type'];

/** Past these depths the text is kept and its formatting is not: of any tree given, of lists and tables, and in a line. */
const DEEPEST = { given: 100, blocks: 4, inline: 8 };
const MOST_PASSES = 10;

function onOneLine(text: string): string {
  return tidyCode(withoutDirectionMarks(text)).replace(/\s+/g, ' ').trim();
}

/** Plain text as it is kept. Twice, since removing an invisible character can leave a joiner with nothing to join. */
export function clean(text: string): string {
  const once = onOneLine(text);
  return once === text ? once : onOneLine(once);
}

/** It does not recurse, since the tree may be deeper than the stack. */
function flattened(root: Element): Node[] {
  const leaves: Node[] = [];
  const waiting: Node[] = [root];
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    if (node === ' ' && leaves.at(-1) === ' ') continue;
    if (!isElement(node)) leaves.push(node);
    else for (const child of [' ', ...node.children, ' '].reverse()) waiting.push(child);
  }
  return leaves;
}

function formatted(type: Type, node: Node): Node {
  if (!isBlock(node)) return { type, children: [node] };
  return node.type === 'listing' ? node : { ...node, children: node.children.map((child) => formatted(type, child)) };
}

/** Formatting that stands around blocks moves inside them. */
function withBlocksOutside(nodes: Node[], depth = 0): Node[] {
  return nodes.flatMap((node): Node[] => {
    if (!isElement(node)) return [node];
    const { type } = node;
    const children = depth < DEEPEST.given ? withBlocksOutside(node.children, depth + 1) : flattened(node);
    if (isBlock(node) || !children.some(isBlock)) return [{ type, children }];
    return children.map((child) => formatted(type, child));
  });
}

/** Joins neighbouring texts, and neighbours with the same formatting, such as a word processor's runs. */
function joined(nodes: Node[]): Node[] {
  const result: Node[] = [];
  for (const node of nodes) {
    const last = result.at(-1) ?? null;
    if (typeof node === 'string' && typeof last === 'string') result[result.length - 1] = last + node;
    else if (last && isElement(last) && isElement(node) && last.type === node.type) {
      for (const child of node.children) last.children.push(child);
    } else if (node !== '') result.push(isElement(node) ? { ...node, children: [...node.children] } : node);
  }
  return result;
}

/** The white space at the start, what lies between, and the white space at the end. */
function withEndsApart(nodes: Node[]): [string, Node[], string] {
  const [first, ...rest] = nodes;
  const start = typeof first === 'string' ? first.slice(0, first.length - first.trimStart().length) : '';
  const inner = typeof first === 'string' ? [first.trimStart(), ...rest] : [...nodes];
  const last = inner.at(-1);
  if (typeof last === 'string') inner[inner.length - 1] = last.trimEnd();
  return [
    start,
    inner.filter((node) => node !== ''),
    typeof last === 'string' ? last.slice(last.trimEnd().length) : '',
  ];
}

function tidyInline(nodes: Node[], within: Type[]): Node[] {
  const tidied = joined(nodes).flatMap((node): Node[] => {
    if (typeof node === 'string' || node.type === 'gap') return [node];
    if (!isElement(node)) return [{ type: 'picture', file: node.file, description: clean(node.description) }];
    const { type, children } = node;
    // Underlined spaces are a blank to fill in.
    if (type === 'underline' && /^[ \u00a0]{3,}$/.test(plainText(children))) return ['___'];
    const isIdle = within.includes(type) && type !== 'sub' && type !== 'sup';
    if (isIdle || within.length >= DEEPEST.inline) return tidyInline(children, within);
    const [start, inner, end] = withEndsApart(tidyInline(children, [...within, type]));
    return inner.length > 0 ? [start, { type, children: inner }, end] : [start, end];
  });
  const tidyText = within.includes('code') ? tidyCode : tidyWords;
  return joined(joined(tidied).map((node) => (typeof node === 'string' ? tidyText(node) : node)));
}

/** A blank line starts a paragraph. */
function paragraphsOf(run: Node[]): Element[] {
  const paragraphs: Node[][] = [[]];
  for (const node of tidyInline(run, [])) {
    for (const [index, piece] of (typeof node === 'string' ? node.split('\n\n') : [node]).entries()) {
      if (index > 0) paragraphs.push([]);
      paragraphs.at(-1)?.push(piece);
    }
  }
  return paragraphs
    .map((nodes): Element => ({ type: 'paragraph', children: withEndsApart(nodes)[1] }))
    .filter(({ children }) => children.length > 0);
}

/** Code has no formatting, but it may have gaps. */
function listingOf(nodes: Node[]): Element[] {
  const pieces = nodes.flatMap((node) => {
    const leaves = leavesOf([node]);
    const inner = leaves.every((leaf) => typeof leaf === 'string') ? [plainText([node])] : leaves;
    return isBlock(node) ? [...inner, '\n'] : inner;
  });
  const [start, inner] = withEndsApart(
    joined(pieces).map((node) =>
      typeof node === 'string' ? tidyCode(node).replace(/(?<![ \t])[ \t]+\n/g, '\n') : node,
    ),
  );
  const indent = start.slice(start.lastIndexOf('\n') + 1);
  return inner.length > 0 ? [{ type: 'listing', children: joined([indent, ...inner]) }] : [];
}

/** The children of a list, a table or a row. Anything that is out of place there is wrapped in the first of `types`. */
function partsOf(nodes: Node[], types: [Type, ...Type[]]): Element[] {
  return nodes.flatMap((node): Element[] => {
    if (isElement(node) && types.includes(node.type)) return [node];
    return typeof node === 'string' && node.trim() === '' ? [] : [{ type: types[0], children: [node] }];
  });
}

function listOf({ type, children }: Element, depth: number): Element[] {
  const items = partsOf(children, ['item'])
    .map((item) => ({ type: item.type, children: tidyFlow(item.children, depth) }))
    .filter((item) => item.children.length > 0);
  return items.length > 0 ? [{ type, children: items }] : [];
}

/** An empty cell keeps its place in a row. */
function tableOf({ children }: Element, depth: number): Element[] {
  const rows = partsOf(children, ['row']).flatMap((row): Element[] => {
    const cells = partsOf(row.children, ['cell', 'heading']).map(({ type, children: inner }) => ({
      type,
      children: tidyFlow(inner, depth),
    }));
    return cells.length > 0 ? [{ type: 'row', children: cells }] : [];
  });
  return leavesOf(rows).length > 0 ? [{ type: 'table', children: rows }] : [];
}

function tidyBlock(block: Element, depth: number): Element[] {
  if (block.type === 'listing') return listingOf(block.children);
  if (depth < DEEPEST.blocks && block.type === 'table') return tableOf(block, depth + 1);
  if (depth < DEEPEST.blocks && (block.type === 'bullets' || block.type === 'numbers')) return listOf(block, depth + 1);
  return blocksOf(block.children, depth);
}

function blocksOf(nodes: Node[], depth: number): Element[] {
  const blocks: Element[][] = [];
  let start = 0;
  for (const [index, node] of nodes.entries()) {
    if (!isBlock(node)) continue;
    blocks.push(paragraphsOf(nodes.slice(start, index)), tidyBlock(node, depth));
    start = index + 1;
  }
  return [...blocks.flat(), ...paragraphsOf(nodes.slice(start))];
}

/** Either blocks alone, or the inside of a single paragraph. */
function tidyFlow(nodes: Node[], depth: number): Node[] {
  const blocks = blocksOf(nodes, depth);
  const [only] = blocks;
  return blocks.length === 1 && only?.type === 'paragraph' ? only.children : blocks;
}

function isPlain(node: Node): boolean {
  return typeof node === 'string' || (node.type === 'paragraph' && node.children.every(isPlain));
}

function tidyString(text: string): string {
  return tidyWords(hasRightToLeft(text) ? text : withoutDirectionMarks(text)).trim();
}

/** One change can allow another, as when dropping an empty element leaves two of a kind side by side. */
function settled(nodes: Node[], passes: number): Node[] {
  const next = tidyFlow(nodes, 0);
  return passes === 1 || JSON.stringify(next) === JSON.stringify(nodes) ? next : settled(next, passes - 1);
}

/**
 * Content as it is kept: composed and single-spaced, with nothing empty, misplaced or needlessly invisible, and a string
 * if it is plain. Contents that look the same are equal once tidied.
 */
export function tidyContent(content: Content): Content {
  if (typeof content === 'string') return tidyString(content);
  const given = withBlocksOutside(content);
  const needsMarks = leavesOf(given).some((leaf) => typeof leaf === 'string' && hasRightToLeft(leaf));
  const marked = needsMarks
    ? given
    : mapLeaves(given, (leaf) => [typeof leaf === 'string' ? withoutDirectionMarks(leaf) : leaf]);
  const nodes = settled(marked, MOST_PASSES);
  if (!nodes.every(isPlain)) return nodes;
  return tidyString(plainText(marked.some(isBlock) ? nodes : tidyInline(marked, [])));
}
