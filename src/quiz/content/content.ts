import * as z from 'zod';

/** `file` is served at /pictures/FILE. */
export const pictureSchema = z.object({ file: z.string(), description: z.string() });
export type Picture = z.infer<typeof pictureSchema>;

export const INLINE_TYPES = ['strong', 'emphasis', 'underline', 'strike', 'sub', 'sup', 'code'] as const;
export const BLOCK_TYPES = [
  'paragraph',
  'listing',
  'bullets',
  'numbers',
  'item',
  'table',
  'row',
  'cell',
  'heading',
] as const;

/** A `listing` is a block of code, and a `heading` is a table's header cell. */
export interface Element {
  type: (typeof INLINE_TYPES | typeof BLOCK_TYPES)[number];
  children: Node[];
}

/** A text may hold line breaks, and formulas as LaTeX between their usual marks. A gap's `index` counts from 0. */
export type Node = string | Element | ({ type: 'picture' } & Picture) | { type: 'gap'; index: number };

/** A question's text, option or explanation. Text with no formatting is always a plain string. */
export type Content = string | Node[];

const nodeSchema: z.ZodType<Node> = z.union([
  z.string(),
  z.object({ type: z.enum([...INLINE_TYPES, ...BLOCK_TYPES]), children: z.array(z.lazy(() => nodeSchema)) }),
  z.object({ type: z.literal('picture'), ...pictureSchema.shape }),
  z.object({ type: z.literal('gap'), index: z.int() }),
]);
export const contentSchema: z.ZodType<Content> = z.union([z.string(), z.array(nodeSchema)]);

export function nodesOf(content: Content): Node[] {
  return typeof content === 'string' ? [content] : content;
}

export function isElement(node: Node): node is Element {
  return typeof node !== 'string' && 'children' in node;
}

export type Block = Element & { type: (typeof BLOCK_TYPES)[number] };

export function isBlock(node: Node | undefined): node is Block {
  return node !== undefined && isElement(node) && BLOCK_TYPES.some((type) => type === node.type);
}

/** The texts, pictures and gaps, in reading order. */
export function leavesOf(content: Content): Exclude<Node, Element>[] {
  return nodesOf(content).flatMap((node) => (isElement(node) ? leavesOf(node.children) : [node]));
}

export const MOST_NODES = 2000;

export function countNodes(content: Content): number {
  return nodesOf(content).reduce((count, node) => count + 1 + (isElement(node) ? countNodes(node.children) : 0), 0);
}

export function picturesIn(content: Content): Picture[] {
  return leavesOf(content).filter((leaf) => typeof leaf !== 'string' && leaf.type === 'picture');
}

export function gapsIn(content: Content): number[] {
  return leavesOf(content).flatMap((leaf) => (typeof leaf !== 'string' && leaf.type === 'gap' ? leaf.index : []));
}

/** Replaces each text, picture and gap, in reading order. */
export function mapLeaves(content: Content, change: (leaf: Exclude<Node, Element>) => Node[]): Node[] {
  return nodesOf(content).flatMap((node) =>
    isElement(node) ? { ...node, children: mapLeaves(node.children, change) } : change(node),
  );
}

export function joinContent(parts: Content[], separator: string): Content {
  if (parts.every((part) => typeof part === 'string')) return parts.join(separator);
  return parts.flatMap((part, index) => (index > 0 ? [separator, ...nodesOf(part)] : nodesOf(part)));
}

export function isCode({ type }: Element): boolean {
  return type === 'code' || type === 'listing';
}

/** Replaces each text that may hold formulas, which is any outside code. */
export function mapTexts(content: Content, change: (text: string) => Node[]): Node[] {
  return nodesOf(content).flatMap((node) => {
    if (typeof node === 'string') return change(node);
    return isElement(node) && !isCode(node) ? { ...node, children: mapTexts(node.children, change) } : node;
  });
}
