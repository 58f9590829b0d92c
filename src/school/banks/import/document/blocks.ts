import { type Content, type Element, isElement, type Node } from '../../../../quiz/content/content.js';
import { plainText } from '../../../../quiz/content/plain-text.js';
import { inParagraphs } from '../indented-code.js';
import { keyLabel, numberLabel, optionLabel } from './labels.js';
import { blockPassage, type Passage, passageOf } from './passage.js';

export function cellsOf(table: Element): Node[][][] {
  return table.children.filter(isElement).map((row) => row.children.filter(isElement).map(({ children }) => children));
}

/** Splits at each line break, through any formatting. */
function linesOf(nodes: Node[]): Node[][] {
  const lines: Node[][] = [[]];
  for (const node of nodes) {
    const pieces =
      typeof node === 'string'
        ? node.split('\n')
        : isElement(node)
          ? linesOf(node.children).map((children) => ({ ...node, children }))
          : [node];
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push(piece);
    }
  }
  return lines;
}

/** A table of numbers and letters, down or across, as the lines of a key. */
function keyLines(rows: string[][]): string[] | null {
  const isNumber = (text = ''): boolean => /^\d{1,5}\.?$/.test(text);
  const isLetter = (text = ''): boolean => /^\(?[a-jvt](?:$|[.),])/i.test(text);
  const across = rows.flatMap((row, at) =>
    row.slice(1).every((cell) => !cell || isNumber(cell))
      ? row.map((cell, column) => [cell, rows[at + 1]?.[column]])
      : [],
  );
  const down = rows.flatMap((row) => row.map((cell, column) => [cell, row[column + 1]]));
  const filled = rows.slice(1).flat().filter(Boolean).length;
  const pairs = [down, across]
    .map((all) => all.filter(([number, letter]) => isNumber(number) && isLetter(letter)))
    .reduce((best, other) => (other.length > best.length ? other : best));
  if (pairs.length < 2 || pairs.length * 3 < filled) return null;
  return pairs.map(([number = '', letter]) => `${Number.parseInt(number, 10)}. ${letter}`);
}

/** A table may only lay questions out, or hold their key. Any other is part of a question. */
function tableLines(table: Element, line: number, isAfterOptions: boolean): Passage[] | null {
  const rows = cellsOf(table);
  const texts = rows.map((row) => row.map((cell) => plainText(cell).trim()));
  const key = isAfterOptions ? keyLines(texts) : null;
  if (key) return key.map((text) => passageOf(text, { line, indent: '', isApart: false }));
  const lines = texts.flat().flatMap((text) => text.split('\n'));
  const isLayout =
    lines.some((text) => keyLabel(text)) ||
    [0, 1].every((place) => lines.some((text) => optionLabel(text)?.place === place));
  if (!isLayout) return null;
  const isLabel = (text = ''): boolean =>
    (numberLabel(text) ?? optionLabel(text) ?? keyLabel(text))?.length === text.length || /^\d+$/.test(text);
  return rows.flatMap((row, at) => {
    const isLabelled = (column: number): boolean =>
      isLabel(texts[at]?.[column]) && (column === 0 || !/^\d+$/.test(texts[at]?.[column] ?? ''));
    return row.flatMap((cell, column) => {
      if (isLabelled(column) && row[column + 1]) return [];
      const label = column > 0 && isLabelled(column - 1) ? `${texts[at]?.[column - 1]?.replace(/\d$/, '$&.')} ` : '';
      const [first, ...rest] = inParagraphs(cell);
      return passagesOf([{ type: 'paragraph', children: [label, ...(first?.children ?? [])] }, ...rest], line).map(
        (one) => ({ ...one, line }),
      );
    });
  });
}

/** The passages of some blocks, with lines counted from `firstLine`. `before` is what precedes them. */
export function passagesOf(content: Content, firstLine: number, before: Passage[] = []): Passage[] {
  const passages: Passage[] = [];
  for (const block of inParagraphs(typeof content === 'string' ? [content] : content)) {
    const place = { line: firstLine + passages.length, indent: '', isApart: true };
    if (block.type === 'paragraph') {
      for (const [at, nodes] of linesOf(block.children).entries()) {
        passages.push(passageOf(nodes, { ...place, line: place.line + at, isApart: at === 0 }));
      }
      continue;
    }
    const isAfterOptions = [...before.slice(-5), ...passages.slice(-5)].slice(-5).some(({ text }) => optionLabel(text));
    const lines = block.type === 'table' ? tableLines(block, place.line, isAfterOptions) : null;
    for (const passage of lines ?? [blockPassage([block], place)]) passages.push(passage);
  }
  return passages;
}
