import {
  type Content,
  type Element,
  isElement,
  type Node,
  nodesOf,
  type Picture,
} from '../../../quiz/content/content.js';
import { splitFormulas } from '../../../quiz/content/formulas.js';
import { OWN_PICTURE, SINGLE_DOLLARS } from '../import/moodle-tags.js';

const TAGS: Record<Element['type'], string> = {
  strong: 'strong',
  emphasis: 'em',
  underline: 'u',
  strike: 's',
  sub: 'sub',
  sup: 'sup',
  code: 'code',
  paragraph: 'p',
  listing: 'pre',
  bullets: 'ul',
  numbers: 'ol',
  item: 'li',
  table: 'table',
  row: 'tr',
  cell: 'td',
  heading: 'th',
};
const NAMED: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function entityOf(character: string): string {
  return NAMED[character] ?? `&#${character.codePointAt(0)};`;
}

/** A brace that could open a gap, and the start of a Wiris formula, are kept from being read as such. */
function escapeText(text: string): string {
  return text.replace(/[&<>"]|\{(?=\d*:)|«(?=math)/g, entityOf);
}

/** Outside a formula, its marks are only text. */
export function escapeWords(text: string): string {
  return escapeText(text).replace(/\$|\\(?=[()[\]])/g, entityOf);
}

/** Moodle draws no formula between single dollars, so it gets other marks, in a span that brings the dollars back. */
function textHtml(text: string): string {
  const pieces = splitFormulas(text).map((piece) => {
    if (typeof piece === 'string') return escapeWords(piece);
    if (!/^\$[^$]/.test(piece.source)) return escapeText(piece.source);
    return `<span class="${SINGLE_DOLLARS}">\\(${escapeText(piece.source.slice(1, -1))}\\)</span>`;
  });
  return pieces.join('');
}

function imageHtml({ file, description }: Picture): string {
  return `<img src="@@PLUGINFILE@@/${encodeURIComponent(file)}" alt="${escapeWords(description)}">`;
}

export function ownPictureHtml(picture: Picture | null): string {
  return picture ? `<p class="${OWN_PICTURE}">${imageHtml(picture)}</p>` : '';
}

/** Content as HTML for Moodle, on one line. */
export function toHtml(content: Content, gapHtml: (index: number) => string = () => ''): string {
  function nodeHtml(node: Node, isCode: boolean): string {
    if (typeof node === 'string') return (isCode ? escapeWords(node) : textHtml(node)).replaceAll('\n', '<br>');
    if (!isElement(node)) return node.type === 'gap' ? gapHtml(node.index) : imageHtml(node);
    const holdsCode = isCode || node.type === 'code' || node.type === 'listing';
    return `<${TAGS[node.type]}>${node.children.map((child) => nodeHtml(child, holdsCode)).join('')}</${TAGS[node.type]}>`;
  }
  return nodesOf(content)
    .map((node) => nodeHtml(node, false))
    .join('');
}
