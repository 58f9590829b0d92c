import { Catalogue, type Translate } from '../../lib/i18n/catalogue.js';
import type { Language } from '../../lib/i18n/language.js';
import { type Content, mapTexts } from './content.js';
import { splitFormulas } from './formulas.js';
import { isSingle, type MathNode, mathOf, textIn } from './mathml.js';
import { plainText } from './plain-text.js';

const messages = new Catalogue('formulas');
type Say = Translate<'formulas'>;

/** Screen readers pass over many of these by default. Any other sign, and Greek, is left to them. */
const SIGNS = {
  '+': 'plus',
  '−': 'minus',
  '±': 'plusOrMinus',
  '×': 'times',
  '⋅': 'times',
  '·': 'times',
  '∗': 'times',
  '÷': 'dividedBy',
  '/': 'dividedBy',
  '=': 'equals',
  '≠': 'differs',
  '≈': 'about',
  '<': 'less',
  '>': 'greater',
  '≤': 'atMost',
  '≥': 'atLeast',
  '(': 'open',
  ')': 'close',
  '[': 'openSquare',
  ']': 'closeSquare',
  '|': 'bar',
  '!': 'factorial',
  '′': 'prime',
  '→': 'arrow',
  '∞': 'infinity',
  '∑': 'sum',
  '∏': 'product',
  '∫': 'integral',
  '∈': 'belongs',
  '∪': 'union',
  '∩': 'intersection',
} as const;
const SIGN_WORDS: Map<string, (typeof SIGNS)[keyof typeof SIGNS]> = new Map(Object.entries(SIGNS));

function sayScripts(base: MathNode, below: MathNode | undefined, above: MathNode | undefined, t: Say): string {
  const words = (script: MathNode | undefined): string => (script ? say(script, t) : '');
  const [low, high] = [words(below), words(above)];
  if (/^[∑∏∫]$/.test(textIn(base)) && low && high) return t('range', { base: say(base, t), low, high });
  const lowered = below && low ? t(isSingle(below) ? 'sub' : 'longSub', { base: say(base, t), low }) : say(base, t);
  if (!above || !high) return lowered;
  const raised = isSingle(above) ? textIn(above) : '';
  if (raised === '2' || raised === '3') return t(raised === '2' ? 'squared' : 'cubed', { base: lowered });
  if (raised === '∘') return t('degrees', { base: lowered });
  if (/^′+$/.test(textIn(above))) return `${lowered} ${high}`;
  return t(isSingle(above) ? 'power' : 'longPower', { base: lowered, high });
}

function sayPair({ tag, attributes }: MathNode, first: MathNode, second: MathNode, t: Say): string {
  if (tag === 'msub' || tag === 'munder') return sayScripts(first, second, undefined, t);
  if (tag === 'msup') return sayScripts(first, undefined, second, t);
  const [one, other] = [say(first, t), say(second, t)];
  if (tag === 'mroot') return t('root', { inner: one, index: other });
  if (tag === 'mover')
    return textIn(second) === '→' ? t('vector', { inner: one }) : other ? t('above', { base: one, high: other }) : one;
  if (attributes.linethickness?.startsWith('0p')) return t('choose', { top: one, bottom: other });
  return t(isSingle(first) && isSingle(second) ? 'fraction' : 'longFraction', { top: one, bottom: other });
}

function say(node: MathNode, t: Say): string {
  const { tag, children } = node;
  const [first, second, third] = children;
  if (!first) {
    const word = SIGN_WORDS.get(node.text);
    // Bold and italic letters are characters of their own, which screen readers often skip.
    return word
      ? t(word)
      : textIn(node)
          .replace(/[\u{1D400}-\u{1D7FF}]/gu, (letter) => letter.normalize('NFKC'))
          .trim();
  }
  if (second && /^m(?:frac|root|su[bp]|under|over)$/.test(tag)) return sayPair(node, first, second, t);
  if (tag === 'msubsup' || tag === 'munderover') return sayScripts(first, second, third, t);
  const inner = children
    .map((child) => say(child, t))
    .filter(Boolean)
    .join(tag === 'mtable' ? '; ' : tag === 'mtr' ? ', ' : ' ');
  if (tag === 'msqrt') return t(children.length === 1 && isSingle(first) ? 'squareRoot' : 'longSquareRoot', { inner });
  if (node.attributes.notation === 'top') return t('overlined', { inner });
  return node.attributes.notation?.includes('strike') ? t('cancelled', { inner }) : inner;
}

export function spokenMath(math: MathNode, language: Language): string {
  return say(math, messages.in(language)).trim().replace(/,$/, '');
}

/** Content as a screen reader should say it: as plain text, with its formulas in words. */
export function spokenText(content: Content, language: Language): string {
  const inWords = (text: string): string[] =>
    splitFormulas(text).map((piece) => {
      if (typeof piece === 'string') return piece;
      const math = mathOf(piece);
      return math ? spokenMath(math, language) : piece.latex;
    });
  return plainText(mapTexts(content, inWords));
}
