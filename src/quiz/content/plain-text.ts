import type { Content, Element, Node } from './content.js';
import { isBlock, isElement } from './content.js';

const GAP = '___';
const SCRIPTS = {
  sup: { from: '0123456789+-−=()niaoº', to: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱªºº', sign: '^' },
  sub: { from: '0123456789+-−=()nx', to: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ', sign: '_' },
};

/** Raised or lowered characters where Unicode has them all, and otherwise a sign, so that 10¹⁸ is never 1018. */
function scripted(inner: string, script: keyof typeof SCRIPTS): string {
  const { from, to, sign } = SCRIPTS[script];
  const text = inner.trim();
  const mapped = [...text].map((character) => to.charAt(from.indexOf(character)));
  const written = mapped.every(Boolean) ? mapped.join('') : `${sign}${text.length > 1 ? `(${text})` : text}`;
  return inner.replace(text, () => written);
}

function elementText({ type, children }: Element): string {
  const parts = (): string[] => children.map(nodeText);
  if (type === 'sub' || type === 'sup') return scripted(plainText(children), type);
  if (type === 'row') return parts().join(' | ');
  if (type === 'bullets')
    return parts()
      .map((item) => `• ${item}`)
      .join('\n');
  if (type === 'numbers')
    return parts()
      .map((item, index) => `${index + 1}. ${item}`)
      .join('\n');
  return plainText(children);
}

function nodeText(node: Node): string {
  if (typeof node === 'string') return node;
  if (isElement(node)) return elementText(node);
  return node.type === 'gap' ? GAP : `[${node.description}]`;
}

/** Content as text, with its line breaks and with formulas as typed: for search, spreadsheets and screen readers. */
export function plainText(content: Content): string {
  if (typeof content === 'string') return content;
  const onNewLine = (index: number): boolean => index > 0 && (isBlock(content[index]) || isBlock(content[index - 1]));
  return content.map((node, index) => (onNewLine(index) ? '\n' : '') + nodeText(node)).join('');
}
