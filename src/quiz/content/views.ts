import type { Renderable } from '../../web/render/context.js';
import { escapeHtml } from '../../web/render/html.js';
import type { Content, Element, Node } from './content.js';
import { isElement, nodesOf } from './content.js';

const TAGS: Record<Element['type'], string> = {
  strong: 'b',
  emphasis: 'i',
  underline: 'u',
  strike: 's',
  sub: 'sub',
  sup: 'sup',
  code: 'code',
  paragraph: 'div',
  listing: 'pre',
  bullets: 'ul',
  numbers: 'ol',
  item: 'li',
  table: 'table',
  row: 'tr',
  cell: 'td',
  heading: 'th',
};

function markupOf(node: Node): string {
  if (typeof node === 'string') return escapeHtml(node).replaceAll('\n', '<br>');
  if (isElement(node)) return `<${TAGS[node.type]}>${node.children.map(markupOf).join('')}</${TAGS[node.type]}>`;
  if (node.type === 'gap') return `<u class="gap">(${node.index + 1})</u>`;
  return `<img src="/pictures/${encodeURIComponent(node.file)}" alt="${escapeHtml(node.description)}">`;
}

/** The only way from content to markup. Every tag is ours, and every text is escaped. It may not stand inside a <p>. */
export function renderContent(content: Content): Renderable {
  return () => nodesOf(content).map(markupOf).join('');
}
