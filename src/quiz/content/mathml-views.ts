import { escapeHtml } from '../../web/render/html.js';
import { isSingle, type MathNode, textIn } from './mathml.js';

/*
 * A browser that does not know MathML shows its bare text, in which a half would be "12". So the signs that make that
 * text read "1/2" stand among the elements as annotations, which a browser that draws MathML hides.
 */

/** What stands between an element's children when it is written on one line. */
const BETWEEN: Record<string, string[]> = {
  mfrac: ['/'],
  msup: ['^'],
  msub: ['_'],
  msubsup: ['_', '^'],
  mover: ['^'],
  munder: ['_'],
  munderover: ['_', '^'],
  mroot: ['^(1/'],
};
/** The stylesheet lays these out for old Chrome, and then hides their signs. */
const STYLED: string[] = ['mfrac', 'msup', 'msub', 'msubsup', 'msqrt', 'mtd', 'mtr'];
const ENCLOSURES: Record<string, string> = { top: '‾', bottom: '_' };
/** In characters. A longer piece may not fit a phone. */
const WIDE = 16;

function sign(text: string, isStyled: boolean): string {
  const hidden = isStyled ? ' class="styled"' : '';
  return text && `<semantics${hidden}><mrow></mrow><annotation>${text}</annotation></semantics>`;
}

function between(before: string, markup: string, after: string, isStyled: boolean): string {
  return `<mrow>${sign(before, isStyled)}${markup}${sign(after, isStyled)}</mrow>`;
}

/** The signs before and after the child at `index`. */
function signsAround({ tag, children, attributes }: MathNode, child: MathNode, index: number): [string, string] {
  const isBracketed = child.tag === 'mrow' && /^\([^()]*\)$/.test(textIn(child));
  const [open, close] = isSingle(child) || isBracketed ? ['', ''] : ['(', ')'];
  if (index === 0) return [open, close];
  if (textIn(child) === '' || /^′+$/.test(textIn(child))) return ['', ''];
  if (tag === 'mmultiscripts') {
    const before = children.findIndex((other) => other.tag === 'mprescripts');
    const place = before >= 0 && index > before ? index - before : index;
    return [`${before >= 0 && index > before ? ' {}' : ''}${place % 2 === 1 ? '_' : '^'}${open}`, close];
  }
  const separator = attributes.linethickness?.startsWith('0p') ? '; ' : (BETWEEN[tag]?.[index - 1] ?? '');
  return [separator + open, tag === 'mroot' ? `${close})` : close];
}

function innerMarkup(node: MathNode): string {
  const { tag, children, text, attributes } = node;
  const isStyled = STYLED.includes(tag);
  if (tag in BETWEEN || tag === 'mmultiscripts') {
    const parts = children.map((child, index) => {
      const [before, after] = signsAround(node, child, index);
      return before || after ? between(before, markupOf(child), after, isStyled) : markupOf(child);
    });
    return parts.join('');
  }
  const inner = escapeHtml(text) + children.map((child, index) => markupAmong(children, child, index)).join('');
  if (tag === 'msqrt') return between('√(', inner, ')', true);
  if (tag === 'menclose') return between(`${ENCLOSURES[attributes.notation ?? ''] ?? ''}[`, inner, ']', true);
  return inner;
}

function withCellSigns({ children: rows, ...table }: MathNode): string {
  const markup = rows.map((row, down) => {
    const cells = row.children.map((cell, across) => {
      const end = across < row.children.length - 1 ? ', ' : down < rows.length - 1 ? '; ' : '';
      return element(cell, innerMarkup(cell) + sign(end, true));
    });
    return element(row, cells.join(''));
  });
  return element({ ...table, children: rows }, markup.join(''));
}

function element({ tag, attributes }: MathNode, inner: string): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  return `<${tag}${written.join('')}>${inner}</${tag}>`;
}

function markupOf(node: MathNode): string {
  if (node.tag === 'mspace' && node.attributes.width) return between('', element(node, ''), ' ', false);
  return node.tag === 'mtable' ? withCellSigns(node) : element(node, innerMarkup(node));
}

function touches(neighbour: MathNode | undefined): boolean {
  return neighbour !== undefined && !(neighbour.tag === 'mo' && /^[+−=<>≤≥≠≈,()]$/.test(neighbour.text));
}

/** Keeps a fraction or a power apart from its neighbours, so that 2½ is not "21/2". */
function markupAmong(siblings: MathNode[], node: MathNode, index: number): string {
  const last = lastPart(node);
  const isFraction = last.tag === 'mfrac' && textIn(last) === textIn(node);
  if (isFraction && (touches(siblings[index - 1]) || touches(siblings[index + 1]))) {
    return between(index > 0 ? ' (' : '(', markupOf(node), ')', true);
  }
  const isOpenEnded = last.tag in BETWEEN || last.tag === 'mmultiscripts';
  return markupOf(node) + (isOpenEnded && touches(siblings[index + 1]) ? sign(' ', true) : '');
}

function lastPart(node: MathNode): MathNode {
  const last = node.children.at(-1);
  return node.tag === 'mrow' && last ? lastPart(last) : node;
}

/** A piece ends with its operator, which must keep the spacing that it has between two terms. */
function asPiece(piece: MathNode): MathNode {
  const last = piece.children.at(-1);
  if (last?.tag !== 'mo') return piece;
  return {
    ...piece,
    children: [...piece.children.slice(0, -1), { ...last, attributes: { form: 'infix', ...last.attributes } }],
  };
}

/** Chrome breaks no line inside a `math` element, so each piece gets one of its own. */
export function mathMarkup(math: MathNode): string {
  const { children } = math;
  const isInPieces =
    children.every(({ tag }) => tag === 'mrow') && children.slice(0, -1).every((piece) => lastPart(piece).tag === 'mo');
  const pieces = isInPieces
    ? children.map((piece, index) => [index < children.length - 1 ? asPiece(piece) : piece])
    : [children];
  const written = pieces.map((piece) => {
    const whole = { ...math, children: piece };
    return textIn(whole).length > WIDE ? `<span class="long">${markupOf(whole)}</span>` : markupOf(whole);
  });
  return written.join('<wbr>');
}

/** The bare text, still escaped, with its signs: `(1/2)mv^2`. */
export function mathOnOneLine(math: MathNode): string {
  return markupOf(math).replace(/<[^>]*>|[\u2061-\u2064\u200b]/g, '');
}
