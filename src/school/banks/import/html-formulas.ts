import { unescape as unescapeAddress } from 'node:querystring';
import { escapeUTF8 } from 'entities';
import { MathMLToLaTeX } from 'mathml-to-latex';
import { parseHtml, type Tag, tagsIn, textIn } from './html-tree.js';
import { faults } from './messages.js';
import { SINGLE_DOLLARS } from './moodle-tags.js';
import { Skip } from './report.js';

const LATEX: RegExp = /\\\((?:[^\\]|\\[^()]){1,4000}\\\)|\\\[(?:[^\\]|\\[^[\]]){1,4000}\\\]|\$\$[^$]{1,4000}\$\$/g;
const TAG: RegExp = /<[^<>]*>/g;
const BREAK: RegExp = /^<\/?(?:p|div|br)\b/i;
const STYLING: RegExp = /^<\/?(?:span|font|b|strong|i|em)\b/i;
/** The Wiris editor stores MathML with these in place of the characters of markup. */
const WIRIS: Record<string, string> = { '«': '<', '»': '>', '¨': '"', '§': '&', '`': "'" };
/** The converter passes over what it does not know, such as a long division, and would leave another formula. */
const CONVERTIBLE: RegExp =
  /^(?:math|m[inos]|mrow|mfrac|msqrt|mroot|msu[bp]|msubsup|munder|mover|munderover|mtable|mt[rd]|mtext|mspace|mstyle|mfenced|menclose|mpadded|mphantom|mmultiscripts|mprescripts|none|semantics)$/;
const DRAWN_ELSEWHERE: RegExp = /^https?:\/\/latex\.codecogs\.com\/[\w.]+\?(.+)/s;

export function withWirisAsMathml(html: string): string {
  return html.replace(/(?<!=")«math\b(?:[^«]|«(?!\/?math))*«\/math»/g, asMathml);
}

function asMathml(wiris: string): string {
  return wiris.replace(/[«»¨§`]/g, (character) => WIRIS[character] ?? character);
}

/** Editors scatter tags through a formula that was typed over several lines. A formula must be one text to be found. */
export function withLatexWhole(html: string): string {
  return html.replace(LATEX, (formula) => {
    const tags = formula.match(TAG) ?? [];
    if (!tags.every((tag) => BREAK.test(tag) || STYLING.test(tag))) return formula;
    const whole = formula.replaceAll(/<\/(?:p|div)>\s*</gi, '<').replace(TAG, (tag) => (BREAK.test(tag) ? '<br>' : ''));
    return whole + tags.filter((tag) => STYLING.test(tag)).join('');
  });
}

function localName({ name }: Tag): string {
  return name.slice(name.indexOf(':') + 1);
}

function mathmlOf(node: Tag | string): string {
  if (typeof node === 'string') return escapeUTF8(node);
  const name = localName(node);
  if (name.startsWith('annotation')) return '';
  if (!CONVERTIBLE.test(name)) throw new Skip(faults.say('badFormula'));
  const attributes = Object.entries(node.attributes)
    .filter(([key]) => /^[a-z]+$/.test(key))
    .map(([key, value]) => ` ${key}="${escapeUTF8(value)}"`);
  return `<${name}${attributes.join('')}>${node.children.map(mathmlOf).join('')}</${name}>`;
}

function latexOfMathml(math: Tag): string {
  const source = tagsIn(math)
    .flatMap(tagsIn)
    .find(({ attributes }) => /tex$/i.test(attributes.encoding ?? ''));
  if (source) return textIn(source);
  const mathml = mathmlOf(math);
  try {
    return MathMLToLaTeX.convert(mathml);
  } catch {
    throw new Skip(faults.say('badFormula'));
  }
}

/** Formula editors leave a picture, with what it was drawn from beside it. */
function latexOfPicture({ attributes }: Tag): string | undefined {
  const { src = '', alt, class: classes = '', 'data-mathml': mathml } = attributes;
  const [math] = tagsIn(parseHtml(asMathml(mathml ?? '')));
  if (math) return latexOfMathml(math);
  if (/\b(?:texrender|equation_image)\b/.test(classes) || src.includes('/filter/tex/')) return alt || undefined;
  const query = DRAWN_ELSEWHERE.exec(src)?.[1];
  return (
    query &&
    unescapeAddress(query)
      .replace(/&space;|\\(?:dpi\{\d+\}|inline|bg_\w+)/g, ' ')
      .replaceAll('&plus;', '+')
  );
}

function latexOf(tag: Tag): string | undefined {
  if (localName(tag) === 'math') return latexOfMathml(tag);
  if (tag.name === 'script' && tag.attributes.type?.startsWith('math/tex')) return textIn(tag);
  return tag.name === 'img' ? latexOfPicture(tag) : undefined;
}

/** The formula that a tag stands for, as LaTeX between its marks. */
export function formulaOf(tag: Tag): string | undefined {
  if (tag.attributes.class === SINGLE_DOLLARS) return textIn(tag).replace(/^\\\(|\\\)$/g, '$');
  const latex = latexOf(tag)?.replace(/\s+/g, ' ');
  return latex?.trim() ? `\\(${latex.replace(/^ |(?<!\\) $/g, '')}\\)` : latex;
}
