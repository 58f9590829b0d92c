import type { Options } from 'temml';
import { lazily } from '../../lib/lazily.js';
import { type Content, isCode, isElement, nodesOf } from './content.js';
import { type Formula, splitFormulas } from './formulas.js';

/** An element of MathML. A token, such as a number, has `text`; any other has `children`. */
export interface MathNode {
  tag: string;
  attributes: Record<string, string>;
  text: string;
  children: MathNode[];
}

/** What Temml builds. A fragment has no type, and a text has nothing else. */
interface TemmlNode {
  type?: string;
  text?: string;
  attributes?: Record<string, unknown>;
  style?: Record<string, unknown>;
  classes?: string[];
  children?: TemmlNode[];
}

const MOST = { characters: 2000, elements: 2000, depth: 50, expansions: 1000 };
const TOKENS: string[] = ['mi', 'mn', 'mo', 'mtext'];
const TAGS: RegExp =
  /^m(?:ath|row|frac|sqrt|root|sub|sup|subsup|under|over|underover|multiscripts|prescripts|table|tr|td|space|enclose)$|^none$/;
/** No colours, which may not show on a game's background, and no links or ids. */
const ATTRIBUTES: RegExp =
  /^(?:accent|accentunder|displaystyle|scriptlevel|form|stretchy|symmetric|largeop|movablelimits|[lr]space|m(?:in|ax)size|linethickness|mathvariant|notation|width|columnalign)$/;
const STYLES: RegExp = /^(?:padding|border)[a-z-]*$|^(?:math-depth|font-weight|font-style)$/;
const HARMLESS_VALUE: RegExp = /^[\w. -]{1,40}$/;
/** Macros can grow without end, and a huge count of columns is slow. */
const COSTLY: RegExp =
  /\\(?:[egx]?def|let|futurelet|(?:re)?newcommand|providecommand)(?![a-zA-Z])|at\*?\}(?!\s*\{\d\})/;
const NEEDS_DISPLAY: RegExp = /\\(?:tag|begin\s*\{(?:align|gather|equation|split|multline|CD))/;
const INVISIBLE: RegExp = /[\u2061-\u2064\u200b]/g;
const HAS_LIMITS: RegExp = /\\(?:sum|prod|lim)/;

/** What teachers' LaTeX commonly has and Temml lacks, such as the Spanish names of functions. */
const MACROS: Record<string, string> = {
  ...Object.fromEntries(
    ['sen', 'arcsen', 'senh', 'cotg', 'mcd', 'mcm'].map((name) => [`\\${name}`, `\\operatorname{${name}}`]),
  ),
  '\\mbox': '\\text',
};

/** A whole class sees the same few formulas over and over. */
const FORMULAS_KEPT = 1000;
const parsed = new Map<string, MathNode | null>();
const temml: () => { __renderToMathMLTree(latex: string, options: Options): TemmlNode } = lazily('temml');

function textOf({ text, children = [] }: TemmlNode): string {
  return text ?? children.map(textOf).join('');
}

function allowed(values: Record<string, unknown>, names: RegExp): [string, string][] {
  return Object.entries(values)
    .map(([name, value]): [string, string] => [name.replace(/[A-Z]/g, '-$&').toLowerCase(), String(value)])
    .filter(([name, value]) => names.test(name) && HARMLESS_VALUE.test(value));
}

function attributesOf({ attributes = {}, style = {}, classes = [] }: TemmlNode): Record<string, string> {
  const kept = Object.fromEntries(allowed(attributes, ATTRIBUTES));
  const styles = allowed(style, STYLES).map((pair) => pair.join(':'));
  if (styles.length > 0) kept.style = styles.join(';');
  const side = ['left', 'right'].find((name) => classes.includes(`tml-${name}`));
  return side ? { ...kept, columnalign: side } : kept;
}

/** Keeps only the elements and attributes that we know, so that nothing rests on Temml's own escaping. */
function nodeOf(node: TemmlNode, depth: number, budget: { elements: number }): MathNode {
  budget.elements -= 1;
  if (budget.elements < 0 || depth > MOST.depth) throw new RangeError('The formula is too large');
  const { type = '', children = [] } = node;
  const attributes = attributesOf(node);
  if (type === 'mphantom')
    return {
      tag: 'mspace',
      attributes: { width: `${Math.min(textOf(node).length / 2, 5)}em` },
      text: '',
      children: [],
    };
  if (node.text !== undefined || (TOKENS.includes(type) && children.every((child) => child.text !== undefined))) {
    return { tag: type || 'mtext', attributes, text: textOf(node), children: [] };
  }
  const inner = children.map((child) => nodeOf(child, depth + 1, budget));
  return { tag: TAGS.test(type) ? type : 'mrow', attributes, text: '', children: inner };
}

function parse({ latex, isDisplayed }: Formula): MathNode | null {
  if (latex.length > MOST.characters || COSTLY.test(latex)) return null;
  const render = temml().__renderToMathMLTree;
  // In a question a percent sign means what it says, and does not start a comment.
  const source = latex.replace(/\\.|%/g, (found) => (found === '%' ? '\\%' : found));
  try {
    const tree: TemmlNode = render(source, {
      displayMode: NEEDS_DISPLAY.test(latex) || (isDisplayed && HAS_LIMITS.test(latex)),
      throwOnError: true,
      wrap: 'tex',
      macros: { ...MACROS },
      maxExpand: MOST.expansions,
      maxSize: [5, 50],
    });
    const math = nodeOf(tree, 0, { elements: MOST.elements });
    return { ...math, attributes: isDisplayed ? { displaystyle: 'true' } : {} };
  } catch {
    return null;
  }
}

/** The formula's `math` element, whose children are pieces between which a line may break. Null if it cannot be drawn. */
export function mathOf(formula: Formula): MathNode | null {
  if (!parsed.has(formula.source)) {
    if (parsed.size >= FORMULAS_KEPT) parsed.clear();
    parsed.set(formula.source, parse(formula));
  }
  return parsed.get(formula.source) ?? null;
}

/** Those of the content's formulas that will show as their source. */
export function undrawableIn(content: Content): string[] {
  return nodesOf(content).flatMap((node) => {
    if (typeof node !== 'string') return isElement(node) && !isCode(node) ? undrawableIn(node.children) : [];
    return splitFormulas(node).flatMap((piece) => (typeof piece === 'string' || mathOf(piece) ? [] : piece.source));
  });
}

export function textIn({ text, children }: MathNode): string {
  return text.replace(INVISIBLE, '') + children.map(textIn).join('');
}

/** One number or name, with nothing that could be read as belonging to its neighbour. */
export function isSingle(node: MathNode): boolean {
  const shown = node.children.filter((child) => textIn(child) !== '');
  return shown.length === 0 || (node.tag === 'mrow' && shown.length === 1 && shown.every(isSingle));
}
