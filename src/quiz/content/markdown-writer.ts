import { type Content, type Element, isBlock, isElement, type Node, nodesOf } from './content.js';
import { splitFormulas } from './formulas.js';
import { tidyContent } from './tidy.js';

/** A way to write content. Each of `SPELLINGS` is safer than the one before, and harder to read. */
interface Spelling {
  text(text: string): string;
  /** The types that are written as our own tags, even where Markdown has marks for them. */
  isTagged(element: Element): boolean;
}

const MARKS: Partial<Record<Element['type'], [string, string]>> = {
  strong: ['**', '**'],
  emphasis: ['*', '*'],
  strike: ['~~', '~~'],
  underline: ['<u>', '</u>'],
  sub: ['<sub>', '</sub>'],
  sup: ['<sup>', '</sup>'],
};

function escapeMarks(text: string): string {
  return text
    .replace(/[\\*`|]|~(?=~)|<(?=\/?(?:u>|su[bp]>|:))|&(?=#)|!(?=\[)/g, '\\$&')
    .replace(/^(\d+(?=\. )|(?=[-+] ))/gm, '$1\\');
}

/** Leaves formulas and gaps as they are. */
function escaped(text: string): string {
  const around = (words: string): string =>
    words
      .split(/(\[\[.+?\]\])/)
      .map((piece, index) => (index % 2 === 0 ? escapeMarks(piece) : piece))
      .join('');
  return splitFormulas(text)
    .map((piece) => (typeof piece === 'string' ? around(piece) : piece.source))
    .join('');
}

function encoded(text: string): string {
  return text.replace(/[\t\n!#$&*+<[\\\]_`|~-]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const asTyped = (text: string): string => text;
const isEmphasis = ({ type }: Element): boolean => type === 'strong' || type === 'emphasis';
const AS_TYPED: Spelling = { text: asTyped, isTagged: () => false };
const SAFEST: Spelling = { text: encoded, isTagged: () => true };
const SPELLINGS: Spelling[] = [
  AS_TYPED,
  { text: escaped, isTagged: () => false },
  { text: asTyped, isTagged: isEmphasis },
  { text: escaped, isTagged: isEmphasis },
  { text: (text) => text.replaceAll('\n', '<:br>'), isTagged: (element) => isBlock(element) },
  { text: (text) => escaped(text).replaceAll('\n', '<:br>'), isTagged: () => true },
];

function writeCode(type: 'code' | 'listing', code: string): string {
  const longest = Math.max(0, ...(code.match(/`+/g) ?? []).map((run) => run.length));
  const ticks = '`'.repeat(Math.max(longest + 1, type === 'listing' ? 3 : 1));
  const padding = type === 'listing' ? '\n' : longest > 0 ? ' ' : '';
  return ticks + padding + code + padding + ticks;
}

function writeList({ type, children }: Element, spelling: Spelling): string {
  const items = children.filter(isElement).map((item, index) => {
    const marker = type === 'numbers' ? `${index + 1}. ` : '- ';
    return marker + writeNodes(item.children, spelling).replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`);
  });
  return items.join('\n');
}

function writeTable({ children }: Element, spelling: Spelling): string {
  const rows = children.filter(isElement).map((row) => row.children.filter(isElement));
  const [first = []] = rows;
  const texts = rows.map((row) => row.map((cell) => writeNodes(cell.children, spelling).replaceAll('\n', '<:br>')));
  if (first[0]?.type !== 'heading') texts.unshift(first.map(() => ''));
  texts.splice(
    1,
    0,
    first.map(() => '---'),
  );
  return texts.map((row) => `| ${row.join(' | ')} |`).join('\n');
}

function writeTagged({ type, children }: Element, spelling: Spelling): string {
  const separator = ['table', 'bullets', 'numbers'].includes(type) ? '\n' : '';
  const inner = children.map((child) => writeNode(child, spelling)).join(separator);
  return [`<:${type}>`, inner, `</:${type}>`].join(separator);
}

function writeNode(node: Node, spelling: Spelling): string {
  if (typeof node === 'string') return spelling.text(node);
  if (node.type === 'gap') return `<:gap ${node.index}>`;
  if (node.type === 'picture') return `![${node.description.replace(/[\\[\]]/g, '\\$&')}](${node.file})`;
  if (spelling.isTagged(node)) return writeTagged(node, spelling);
  const { type, children } = node;
  if (type === 'code' || type === 'listing') {
    const [code] = children;
    return typeof code === 'string' && children.length === 1 ? writeCode(type, code) : writeTagged(node, spelling);
  }
  if (type === 'bullets' || type === 'numbers') return writeList(node, spelling);
  if (type === 'table') return writeTable(node, spelling);
  const [opening, closing] = MARKS[type] ?? ['', ''];
  return opening + writeNodes(children, spelling) + closing;
}

function writeNodes(nodes: Node[], spelling: Spelling): string {
  return nodes.map((node) => writeNode(node, spelling)).join(nodes.some(isBlock) ? '\n\n' : '');
}

/** Tidy content in the plainest spelling that `read` turns back into the same content. */
export function writeMarkdown(content: Content, read: (markdown: string) => Content): string {
  const reads = (markdown: string, expected: Content): boolean =>
    JSON.stringify(read(markdown)) === JSON.stringify(expected);
  const plainest = (part: Content): string => {
    const nodes = nodesOf(part);
    const spelling = SPELLINGS.find((tried) => reads(writeNodes(nodes, tried), part));
    return spelling ? writeNodes(nodes, spelling) : safest(nodes);
  };
  const nodes = nodesOf(content);
  if (!nodes.some(isBlock)) return plainest(content);
  // Block by block, so that one awkward table does not put tags around everything.
  const byBlock = nodes.map((block) => plainest(tidyContent([block]))).join('\n\n');
  return [writeNodes(nodes, AS_TYPED), byBlock].find((markdown) => reads(markdown, content)) ?? plainest(content);
}

function safest(nodes: Node[]): string {
  return writeNodes(nodes.some(isBlock) ? nodes : [{ type: 'paragraph', children: nodes }], SAFEST);
}
