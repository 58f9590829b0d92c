import { type Content, type Element, isBlock, isElement, type Node } from './content.js';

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

function listed(item: string, marker: string): string {
  return marker + item.replaceAll('\n', `\n${' '.repeat(marker.length)}`);
}

function elementText({ type, children }: Element): string {
  const parts = (): string[] => children.map(nodeText);
  if (type === 'sub' || type === 'sup') return scripted(plainText(children), type);
  if (type === 'row') return parts().join(' | ');
  if (type === 'bullets' || type === 'numbers') {
    const items = parts().map((item, index) => listed(item, type === 'bullets' ? '• ' : `${index + 1}. `));
    return items.join('\n');
  }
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
  const texts = content.map(nodeText);
  const separator = (index: number): string => {
    const before = content[index - 1];
    if (before === undefined) return '';
    if (isBlock(before) || isBlock(content[index])) return '\n';
    // Otherwise what follows x^y would seem to be raised too.
    const isOpenScript = isElement(before) && before.type in SCRIPTS && /^[_^].$/.test(texts[index - 1] ?? '');
    return isOpenScript && /^[\p{L}\p{N}]/u.test(texts[index] ?? '') ? ' ' : '';
  };
  return texts.map((text, index) => separator(index) + text).join('');
}
