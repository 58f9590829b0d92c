import { childOf, childrenOf, ownTextOf, type XmlElement } from '../xml.js';
import { UNREADABLE } from './passage.js';

const OPERATORS: Record<string, string> = { '∑': '\\sum', '∏': '\\prod', '∫': '\\int', '∬': '\\iint', '∮': '\\oint' };
const ACCENTS: Record<string, string> = {
  '\u20d7': '\\vec',
  '\u0302': '\\hat',
  '\u0305': '\\bar',
  '\u0307': '\\dot',
  '\u0303': '\\tilde',
};
const CONTAINERS: RegExp = /^(?:oMath|oMathPara|r|e|num|den|sub|sup|deg|lim|fName|box|borderBox|ins)$/;

function escaped(text: string): string {
  return text.replace(/[{}%#&$_]/g, '\\$&').replace(/ /g, '\\ ');
}

/** An equation of Word's editor as LaTeX. What it does not know is marked, so that its question is skipped. */
export function latexOf(element: XmlElement | undefined): string {
  if (!element) return '';
  const { name } = element;
  const part = (child: string): string => `{${latexOf(childOf(element, child))}}`;
  const setting = (child: string): string | undefined =>
    childOf(childOf(element, `${name}Pr`), child)?.attributes['m:val'];
  const each = (parent: XmlElement): string[] => childrenOf(parent, 'e').map(latexOf);
  const fence = (child: string, usual: string): string => escaped(setting(child) ?? usual) || '.';
  switch (name) {
    case 't':
      return escaped(ownTextOf(element));
    case 'f':
      return setting('type') === 'noBar'
        ? `{${part('num')}\\atop${part('den')}}`
        : `\\frac${part('num')}${part('den')}`;
    case 'sSup':
      return `${part('e')}^${part('sup')}`;
    case 'sSub':
      return `${part('e')}_${part('sub')}`;
    case 'sSubSup':
      return `${part('e')}_${part('sub')}^${part('sup')}`;
    case 'sPre':
      return `{}_${part('sub')}^${part('sup')}${part('e')}`;
    case 'rad':
      return `\\sqrt${part('deg') === '{}' ? '' : `[${part('deg')}]`}${part('e')}`;
    case 'd':
      return `\\left${fence('begChr', '(')}${each(element).join(setting('sepChr') ?? '|')}\\right${fence('endChr', ')')}`;
    case 'nary':
      return `${OPERATORS[setting('chr') ?? '∫'] ?? UNREADABLE}_${part('sub')}^${part('sup')}${part('e')}`;
    case 'func':
      return `\\mathop{${part('fName').replace(/^\{(\p{L}+)\}$/u, '\\mathrm{$1}')}}${part('e')}`;
    case 'limLow':
      return `\\underset${part('lim')}{\\mathrm${part('e')}}`;
    case 'acc':
      return `${ACCENTS[setting('chr') ?? '\u0302'] ?? UNREADABLE}${part('e')}`;
    case 'bar':
      return `\\${setting('pos') === 'top' ? 'over' : 'under'}line${part('e')}`;
    case 'eqArr':
      return `\\begin{matrix}${each(element).join('\\\\')}\\end{matrix}`;
    case 'm':
      return `\\begin{matrix}${childrenOf(element, 'mr')
        .map((row) => each(row).join('&'))
        .join('\\\\')}\\end{matrix}`;
    default:
      if (CONTAINERS.test(name)) return childrenOf(element).map(latexOf).join('');
      return /Pr$|^(?:bookmark|proofErr|del$|lastRendered)/.test(name) ? '' : UNREADABLE;
  }
}
