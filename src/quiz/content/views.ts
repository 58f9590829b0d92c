import type { Language } from '../../lib/i18n/language.js';
import type { Renderable } from '../../web/render/context.js';
import { escapeHtml } from '../../web/render/html.js';
import { type Content, type Element, isBlock, isCode, isElement, type Node, nodesOf } from './content.js';
import { directionOf } from './direction.js';
import { type Formula, splitFormulas } from './formulas.js';
import { type MathNode, mathOf } from './mathml.js';
import { mathMarkup, mathOnOneLine } from './mathml-views.js';
import { spokenMath } from './spoken.js';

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

interface Setting {
  language: Language;
  /** Blocks are written as spans, which the stylesheet lays out. */
  isInline: boolean;
  hasTextBrowser: boolean;
  within: 'text' | 'code' | 'listing';
  /** The markup that stands in each gap, in place of its number. */
  gaps: string[];
  picturesPath: string;
}

const drawn = new WeakMap<MathNode, Map<Language, string>>();

function formulaMarkup(formula: Formula, { language, hasTextBrowser }: Setting): string {
  const math = mathOf(formula);
  if (!math) return `<code dir="ltr">${escapeHtml(formula.source)}</code>`;
  if (hasTextBrowser) return mathOnOneLine(math);
  const known = drawn.get(math) ?? new Map<Language, string>();
  const label = (): string =>
    `aria-label="${escapeHtml(spokenMath(math, language) || formula.latex)}" lang="${language}"`;
  const markup =
    known.get(language) ?? `<span class="formula" role="img" ${label()} dir="ltr">${mathMarkup(math)}</span>`;
  drawn.set(math, known.set(language, markup));
  return markup;
}

function textMarkup(text: string, setting: Setting): string {
  const { isInline, within } = setting;
  // The space keeps two lines' words apart for a program that reads the element's text.
  const lines = (words: string): string => escapeHtml(words).replaceAll('\n', ' <br>');
  if (within === 'listing' && !isInline) return escapeHtml(text);
  // Outside a <pre>, only hard spaces keep the indentation in a browser with no styles.
  if (within !== 'text')
    return lines(text.replaceAll('\t', '    ').replace(/^ +| {2,}/gm, (run) => '\u00a0'.repeat(run.length)));
  return splitFormulas(text)
    .map((piece) => (typeof piece === 'string' ? lines(piece) : formulaMarkup(piece, setting)))
    .join('');
}

/** The <br> and the bar are for a browser with no styles. */
function spanMarkup({ type }: Element, inner: string): string {
  const end = type === 'cell' || type === 'heading' ? '<span class="bare"> | </span>' : '';
  const needsBreak = ['paragraph', 'listing', 'item', 'row'].includes(type);
  return `<span class="as-${TAGS[type]}">${inner}${end}${needsBreak ? '<br class="bare">' : ''}</span>`;
}

function elementMarkup(element: Element, setting: Setting): string {
  const { type, children } = element;
  const within = type === 'listing' ? type : isCode(element) ? 'code' : setting.within;
  const inner = children.map((child) => markupOf(child, { ...setting, within })).join('');
  if (type === 'code') return `<code dir="ltr">${inner}</code>`;
  if (setting.isInline && isBlock(element)) return spanMarkup(element, inner);
  // What may scroll sideways must be within reach of the keyboard.
  if (type === 'listing') return `<pre dir="ltr" tabindex="0">${inner}</pre>`;
  if (type === 'table') return `<div class="scrolls" tabindex="0"><table>${inner}</table></div>`;
  const direction = type === 'paragraph' ? directionOf(children) : null;
  const tag = type === 'heading' && inner === '' ? 'td' : TAGS[type];
  return `<${tag}${direction ? ` dir="${direction}"` : ''}>${inner}</${tag}>`;
}

function markupOf(node: Node, setting: Setting): string {
  if (typeof node === 'string') return textMarkup(node, setting);
  if (isElement(node)) return elementMarkup(node, setting);
  if (node.type === 'gap') return setting.gaps[node.index] ?? `<u class="gap">(${node.index + 1})</u>`;
  return `<img src="${escapeHtml(setting.picturesPath)}/${encodeURIComponent(node.file)}" alt="${escapeHtml(node.description)}">`;
}

export function hasBlocks(content: Content): boolean {
  return nodesOf(content).some(isBlock);
}

function render(
  content: Content,
  isInline: boolean,
  controls: Renderable[] = [],
  picturesPath = '/pictures',
): Renderable {
  return (context) => {
    const gaps = controls.map((control) => control(context));
    const { language, hasTextBrowser } = context;
    const setting: Setting = { language, hasTextBrowser, isInline, within: 'text', gaps, picturesPath };
    const markup = nodesOf(content)
      .map((node) => markupOf(node, setting))
      .join('');
    const direction = directionOf(content);
    if (!direction && !/<(?!br>)/.test(markup)) return markup;
    if (markup.includes('<math')) context.styles.add('quiz/formulas');
    // Plain text with formulas is common, and Trivial's page has no room for a sheet that it does not need.
    const isFormatted = nodesOf(content).some((node) => typeof node !== 'string' && node.type !== 'gap');
    if (direction || isFormatted || markup.includes('<code')) context.styles.add('quiz/content');
    const tag = hasBlocks(content) && !isInline ? 'div' : 'span';
    const classes = `content${hasBlocks(content) ? ' blocks' : ''}${markup.includes('<b>') ? ' stressed' : ''}`;
    return `<${tag} class="${classes}"${direction ? ` dir="${direction}"` : ''}>${markup}</${tag}>`;
  };
}

/** With `renderInline`, the only way from content to markup. Every tag is ours, and every text is escaped. */
export function renderContent(content: Content, picturesPath?: string): Renderable {
  return render(content, false, [], picturesPath);
}

/** For where HTML allows no blocks: in a button, a label, a heading, a paragraph or a span. */
export function renderInline(content: Content): Renderable {
  return render(content, true);
}

/** With a control in each of its gaps. */
export function renderWithGaps(content: Content, controls: Renderable[]): Renderable {
  return render(content, false, controls);
}
