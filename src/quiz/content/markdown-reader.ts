import type { Token } from 'markdown-it';
import {
  BLOCK_TYPES,
  type Content,
  type Element,
  INLINE_TYPES,
  isBlock,
  isElement,
  leavesOf,
  type Node,
} from './content.js';
import { HeldText, type PictureFinder } from './markdown-held.js';
import { DEEPEST_TOKEN, type Dialect, parserFor } from './markdown-parser.js';
import { tidyContent } from './tidy.js';

const TYPES: Record<string, Element['type']> = {
  strong: 'strong',
  em: 'emphasis',
  s: 'strike',
  u: 'underline',
  sub: 'sub',
  sup: 'sup',
  p: 'paragraph',
  li: 'item',
  tr: 'row',
  td: 'cell',
  th: 'heading',
  ...Object.fromEntries([...INLINE_TYPES, ...BLOCK_TYPES].map((type) => [`:${type}`, type])),
};

/** A token with those that it encloses. */
interface Branch {
  token: Token;
  inner: Branch[];
}

function branchesOf(tokens: Token[]): Branch[] {
  const open: Branch[][] = [[]];
  for (const token of tokens) {
    const branch: Branch = { token, inner: token.children ? branchesOf(token.children) : [] };
    if (token.nesting === -1) open.pop();
    else open.at(-1)?.push(branch);
    if (token.nesting === 1) open.push(branch.inner);
  }
  return open[0] ?? [];
}

/** One reading of a text. */
class Reading {
  readonly nodes: Node[];
  /** Whether anything in the text was taken as formatting. */
  hasMarks: boolean;
  readonly #held: HeldText;
  readonly #dialect: Dialect;
  readonly #lines: string[];

  constructor(held: HeldText, text: string, dialect: Dialect) {
    this.#held = held;
    this.#dialect = dialect;
    this.#lines = text.split(/\r\n?|\n/);
    this.hasMarks = held.hasPictures;
    const tokens = parserFor(dialect).parse(text, {});
    const isTooDeep = tokens.some((token) =>
      [token, ...(token.children ?? [])].some(({ level }) => level >= DEEPEST_TOKEN),
    );
    this.nodes = isTooDeep ? held.nodesIn(text) : this.#nodesOf(branchesOf(tokens));
  }

  #marked(type: Element['type'], children: Node[]): Element {
    this.hasMarks = true;
    return { type, children };
  }

  /** A tag with no partner is text. */
  #nodesOf(branches: Branch[]): Node[] {
    const nodes: Node[] = [];
    const opened = new Map<string, number[]>();
    for (const branch of branches) {
      const [, slash, name = ''] = (branch.token.type === 'tag' && /^<(\/?)(.+)>$/.exec(branch.token.content)) || [];
      const type = TYPES[name];
      const starts = opened.get(name) ?? [];
      const start = slash ? starts.pop() : undefined;
      if (type && start !== undefined) {
        nodes.push(this.#marked(type, nodes.splice(start).slice(1)));
        for (const others of opened.values()) while ((others.at(-1) ?? -1) >= start) others.pop();
        continue;
      }
      if (type && !slash) opened.set(name, starts).get(name)?.push(nodes.length);
      for (const node of this.#nodesFor(branch)) nodes.push(node);
    }
    return nodes;
  }

  #nodesFor({ token, inner }: Branch): Node[] {
    const { type, tag, content, markup, info } = token;
    if (type === 'text') return this.#held.nodesIn(content);
    if (type === 'text_special') return [this.#dialect === 'typed' && /^&[^#]/.test(markup) ? markup : content];
    if (type === 'softbreak' || type === 'hardbreak') return ['\n'];
    if (type === 'tag') return [this.#loneTag(content)];
    if (tag === 'code') {
      // What follows a fence on its line names a language, unless it is more than a word.
      const first = /\S\s+\S|[^\w\s+#-]/.test(info) ? `${info}\n` : '';
      return [this.#marked(type === 'code_inline' ? 'code' : 'listing', [this.#held.sourceOf(first + content)])];
    }
    if (tag === 'ul' || tag === 'ol') return this.#list({ token, inner });
    if (tag === 'table') return this.#table({ token, inner });
    const children = this.#nodesOf(inner);
    if (type === 'heading_open') return [{ type: 'paragraph', children: [this.#marked('strong', children)] }];
    const known = TYPES[tag];
    if (!known) return children;
    return [known === 'paragraph' || known === 'item' ? { type: known, children } : this.#marked(known, children)];
  }

  #loneTag(tag: string): Node {
    const index = /\d+/.exec(tag)?.[0];
    if (tag !== '<:br>' && index === undefined) return tag;
    this.hasMarks = true;
    return index === undefined ? '\n' : { type: 'gap', index: Number(index) };
  }

  #linesOf({ map }: Token): string[] {
    return this.#lines.slice(...(map ?? [0, 0]));
  }

  /** Markdown demands a row of headings, so an empty one stands for none. It also drops cells that have no heading. */
  #table({ token, inner }: Branch): Node[] {
    const lines = this.#linesOf(token);
    const widths = lines.map(
      (line) =>
        line
          .trim()
          .replace(/^\||\|$/g, '')
          .split(/(?<!\\)\|/).length,
    );
    if (widths.some((width) => width > (widths[0] ?? 0))) {
      return [{ type: 'paragraph', children: this.#held.nodesIn(lines.join('\n')) }];
    }
    const rows = this.#nodesOf(inner);
    return [this.#marked('table', leavesOf(rows.slice(0, 1)).some(Boolean) ? rows : rows.slice(1))];
  }

  /** A lone "1." or "- 5", or numbers that do not count from 1, are text: drawing a list would change them. */
  #list({ token, inner }: Branch): Node[] {
    const items = this.#nodesOf(inner).filter(isElement);
    const numbers = inner.map((item) => item.token.info);
    const isCounted =
      numbers.every((number, index) => number === String(index + 1)) ||
      (this.#dialect === 'standard' && numbers.every((number) => number === '1'));
    const isList =
      token.tag === 'ol' ? isCounted && token.markup === '.' : token.markup !== '+' || this.#dialect === 'standard';
    if (isList && (items.length > 1 || token.level > 0) && items.every(({ children }) => children.length > 0)) {
      // Lines that merely follow a sentence read as well as they were typed, so they alone do not make a text formatted.
      const isApart = !this.#lines[(token.map?.[0] ?? 0) - 1]?.trim();
      if (isApart && this.#linesOf(token).every((line) => /^(?:$|\s|[-*+] |\d+\. )/.test(line))) this.hasMarks = true;
      return [{ type: token.tag === 'ol' ? 'numbers' : 'bullets', children: items }];
    }
    const lines = items.flatMap(({ children: [first, ...rest] }, index) => [
      `\n${numbers[index]}${token.markup} `,
      ...(isBlock(first) && first.type === 'paragraph' ? first.children : [first ?? '']),
      ...rest,
    ]);
    return [{ type: 'paragraph', children: lines }];
  }
}

export function readMarkdown(source: string, dialect: Dialect, findPicture: PictureFinder): Content {
  const held = new HeldText(source, findPicture);
  const { nodes, hasMarks } = new Reading(held, held.text, dialect);
  // A backslash is an escape only in a text that would have formatting without it, so `C:\*.txt` stays as typed.
  const escapesMarks = (): boolean =>
    held.text.includes('\\') && new Reading(held, held.text.replaceAll('\\', ''), dialect).hasMarks;
  if (dialect === 'typed' && !hasMarks && !escapesMarks()) return tidyContent(source);
  const content = tidyContent(nodes);
  if (typeof content !== 'string' || !nodes.every(isBlock)) return content;
  // In plain text a blank line stays blank.
  return tidyContent(leavesOf(nodes.flatMap((node) => [node, '\n\n'])));
}
