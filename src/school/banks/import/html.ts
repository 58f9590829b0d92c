import { type Content, type Element, isBlock, type Node } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import { tidyContent } from '../../../quiz/content/tidy.js';
import { type Embedder, NOTHING_EMBEDDED } from './embedded.js';
import { withMarksAsGaps } from './gap-marks.js';
import { formulaOf, withLatexWhole, withWirisAsMathml } from './html-formulas.js';
import { formattingOf, isUnseen } from './html-styles.js';
import { parseHtml, styleOf, type Tag, tagsIn, textIn, withStrayBracketsEscaped } from './html-tree.js';
import { inParagraphs, withIndentedCode } from './indented-code.js';

const PARAGRAPH: RegExp =
  /^(?:p|div|hr|li|dl|dt|dd|tr|td|th|h[1-6]|blockquote|figure|figcaption|caption|center|section|article|address|summary)$/;
const MEDIA: RegExp = /^(?:audio|video|iframe|object|embed|svg|canvas|applet)$/;
const BLANK = '_____';
const WIDEST_SPAN = 20;
const ROMAN = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const LIST_TYPES: Record<string, string> = {
  'lower-alpha': 'a',
  'lower-latin': 'a',
  'upper-alpha': 'A',
  'upper-latin': 'A',
  'lower-roman': 'i',
  'upper-roman': 'I',
};

interface Context {
  embedder: Embedder;
  /** White space stands as it is written. */
  isVerbatim: boolean;
}

function childNodes({ children }: Tag, context: Context): Node[] {
  return children.flatMap((child) => {
    if (typeof child !== 'string') return nodesOfTag(child, context);
    return context.isVerbatim ? child : child.replace(/[ \t\r\n]+/g, ' ');
  });
}

function formatted(children: Node[], type: Element['type']): Node[] {
  return [{ type, children }];
}

function labelOf(number: number, type: string): string {
  const roman = 'x'.repeat(Math.min(number / 10, 9)) + ROMAN[number % 10];
  const label = { a: String.fromCharCode(97 + ((number - 1) % 26)), i: roman }[type.toLowerCase()] ?? String(number);
  return /[AI]/.test(type) ? label.toUpperCase() : label;
}

/** Options speak of a list's items by their labels, so labels other than 1, 2, 3 are written out. */
function listOf(tag: Tag, context: Context): Node[] {
  const items: Node[][] = [];
  for (const child of tag.children) {
    const isItem = typeof child !== 'string' && child.name === 'li';
    const nodes = childNodes({ ...tag, children: [isItem ? { ...child, name: 'span' } : child] }, context);
    if (isItem || (items.length === 0 && plainText(nodes).trim())) items.push(nodes);
    else items.at(-1)?.push(...nodes);
  }
  const type = LIST_TYPES[styleOf(tag, 'list-style-type')] ?? tag.attributes.type ?? '1';
  const start = Math.max(0, Number.parseInt(tag.attributes.start ?? '1', 10) || 0);
  if (tag.name === 'ul' || (type === '1' && start === 1)) {
    const children = items.map((item): Element => ({ type: 'item', children: item }));
    return [{ type: tag.name === 'ul' ? 'bullets' : 'numbers', children }];
  }
  return items.flatMap((item, index) => {
    const [first, ...rest] = inParagraphs(item);
    const label = `${labelOf(start + index, type)}. `;
    return inParagraphs(first?.type === 'paragraph' ? [label, ...first.children, ...rest] : [label, ...item]);
  });
}

function spanOf(written = ''): number {
  return Math.min(Math.max(Number.parseInt(written, 10) || 1, 1), WIDEST_SPAN);
}

/** A merged cell is followed by empty ones, so that every other cell stays under its heading. */
function tableOf(table: Tag, context: Context): Node[] {
  const parts = tagsIn(table).flatMap((part) => (/^t(?:head|body|foot)$/.test(part.name) ? tagsIn(part) : part));
  /** For each column, the first row that no cell from above covers. */
  const freeFrom: number[] = [];
  const rows = parts
    .filter(({ name }) => name === 'tr')
    .map((row, line): Element => {
      const cells: Element[] = [];
      for (const cell of tagsIn(row)) {
        while ((freeFrom[cells.length] ?? 0) > line) cells.push({ type: 'cell', children: [] });
        const children = nodesOfTag({ ...cell, name: 'span' }, context);
        for (let column = 0; column < spanOf(cell.attributes.colspan); column++) {
          freeFrom[cells.length] = line + spanOf(cell.attributes.rowspan);
          cells.push({ type: cell.name === 'th' ? 'heading' : 'cell', children: column === 0 ? children : [] });
        }
      }
      return { type: 'row', children: cells };
    });
  const others = childNodes({ ...table, children: parts.filter(({ name }) => name !== 'tr') }, context);
  return [...others, { type: 'table', children: rows }];
}

function isListing(tag: Tag): boolean {
  if (tag.name === 'code') return textIn(tag).trim().includes('\n');
  return tag.name === 'pre' || (tag.name === 'div' && styleOf(tag, 'white-space') === 'pre');
}

function nodesOfTag(tag: Tag, context: Context): Node[] {
  const { name } = tag;
  const { src = '', alt = '', href = '', class: classes = '' } = tag.attributes;
  const formula = formulaOf(tag);
  if (formula !== undefined) return [formula];
  if (isUnseen(tag)) return [];
  if (name === 'br') return ['\n'];
  if (name === 'input' && /^(?:text|number)$/i.test(tag.attributes.type ?? 'text'))
    return [tag.attributes.value || BLANK];
  if (name === 'img') return /\bemoticon\b/.test(classes) || !src ? [alt] : context.embedder.picture(src, alt);
  if (MEDIA.test(name) || href.includes('@@PLUGINFILE@@')) return context.embedder.media();
  if (isListing(tag)) return formatted(childNodes(tag, { ...context, isVerbatim: true }), 'listing');
  if (name === 'ul' || name === 'ol') return listOf(tag, context);
  if (name === 'table') return tableOf(tag, context);
  const nodes = formattingOf(tag).reduce(
    formatted,
    childNodes(tag, name === 'code' ? { ...context, isVerbatim: true } : context),
  );
  // A link cannot be followed in a game, but a question may need its address.
  if (/^https?:/.test(href) && !href.includes(textIn(tag).trim())) nodes.push(` (${href})`);
  if (!PARAGRAPH.test(name)) return nodes;
  return nodes.some(isBlock) ? inParagraphs(nodes) : [{ type: 'paragraph', children: nodes }];
}

/** HTML as content that keeps its meaning. It throws a Skip if that cannot be done. */
export function fromHtml(html: string, embedder: Embedder = NOTHING_EMBEDDED): Content {
  const root = parseHtml(withLatexWhole(withStrayBracketsEscaped(withWirisAsMathml(html))));
  return tidyContent(withMarksAsGaps(withIndentedCode(childNodes(root, { embedder, isVerbatim: false }))));
}
