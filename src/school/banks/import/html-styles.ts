import type { Element } from '../../../quiz/content/content.js';
import { styleOf, type Tag } from './html-tree.js';

/** Colours are not kept, but a word that was picked out in one must still stand out. Greys are only an editor's default. */
function isVivid(colour: string): boolean {
  const hex = /^#(\w\w)(\w\w)(\w\w)$/.exec(colour)?.slice(1);
  const parts = hex?.map((part) => Number.parseInt(part, 16)) ?? /^rgb\((\d+), ?(\d+), ?(\d+)/.exec(colour)?.slice(1);
  if (!parts) return /^(?:red|blue|green|yellow|orange|purple)$/.test(colour);
  return Math.max(...parts.map(Number)) - Math.min(...parts.map(Number)) > 120;
}

function isStrong(tag: Tag): boolean {
  const weight = styleOf(tag, 'font-weight');
  if (weight ? /^(?:bold|[6-9]00)/.test(weight) : /^(?:b|strong|mark|h[1-6]|dt)$/.test(tag.name)) return true;
  const colours = [styleOf(tag, 'color'), styleOf(tag, 'background-color'), tag.attributes.color ?? ''];
  return /^(?:span|font)$/.test(tag.name) && colours.some(isVivid);
}

/** What a tag does to its text, by its name or by its style. */
export function formattingOf(tag: Tag): Element['type'][] {
  const { name } = tag;
  const lines = styleOf(tag, 'text-decoration') + styleOf(tag, 'text-decoration-line');
  const position = name === 'span' ? styleOf(tag, 'vertical-align') : '';
  const font = styleOf(tag, 'font-family') + (tag.attributes.face ?? '');
  const found: [Element['type'], boolean][] = [
    ['code', /^(?:code|tt|kbd|samp)$/.test(name) || /courier|consolas|monospace/i.test(font)],
    ['sub', name === 'sub' || position === 'sub'],
    ['sup', name === 'sup' || position === 'super'],
    ['strike', /^(?:s|strike|del)$/.test(name) || lines.includes('line-through')],
    ['underline', name === 'u' || name === 'ins' || lines.includes('underline')],
    ['emphasis', /^(?:i|em|cite|var|dfn)$/.test(name) || styleOf(tag, 'font-style') === 'italic'],
    ['strong', isStrong(tag)],
  ];
  return found.filter(([, applies]) => applies).map(([type]) => type);
}

/** What a browser does not show, and the drawn copies that formula libraries put beside their source. */
export function isUnseen(tag: Tag): boolean {
  const classes = tag.attributes.class ?? '';
  if (/^(?:script|style|head|title|xml|noscript|template)$/.test(tag.name)) return true;
  if (/\b(?:katex-html|MathJax\w*|mwe-math-fallback-image-\w+)\b/.test(classes)) return true;
  return styleOf(tag, 'display') === 'none' && !classes.includes('mathml');
}
