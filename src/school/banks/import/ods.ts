import type { Content, Element } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import { excerptOf } from '../../../quiz/fault.js';
import type { SourceRow } from './header.js';
import { MOST_COLUMNS } from './limits.js';
import { notes } from './messages.js';
import { contentOfRuns, type Run } from './runs.js';
import { refuseIfTooLarge, type Sheet, type Sheets } from './sheets.js';
import { NO_RESULT } from './table-row.js';
import type { Zip } from './unzip.js';
import { childOf, childrenOf, eachElement, type XmlElement } from './xml.js';

type Styles = Map<string, Element['type'][]>;

const SPACES: Record<string, string> = { s: ' ', tab: ' ', 'line-break': '\n' };

function formattingOf(style: XmlElement): Element['type'][] {
  const font = childOf(style, 'text-properties')?.attributes ?? {};
  const position = font['style:text-position'] ?? '';
  const found: [Element['type'], boolean][] = [
    ['sub', /^(?:sub|-)/.test(position)],
    ['sup', /^(?:super|[1-9])/.test(position)],
    ['strike', (font['style:text-line-through-style'] ?? 'none') !== 'none'],
    ['underline', (font['style:text-underline-style'] ?? 'none') !== 'none'],
    ['emphasis', font['fo:font-style'] === 'italic'],
    ['strong', font['fo:font-weight'] === 'bold'],
  ];
  return found.filter(([, applies]) => applies).map(([type]) => type);
}

function runsOf(node: XmlElement | string, known: Styles, styles: Element['type'][]): Run[] {
  if (typeof node === 'string') return [{ text: node, styles }];
  if (Object.hasOwn(SPACES, node.name)) return [{ text: SPACES[node.name] ?? '', styles }];
  const own = known.get(node.attributes['text:style-name'] ?? '') ?? [];
  return node.content.flatMap((child) => runsOf(child, known, [...own, ...styles]));
}

/** A cell holds its text as it is shown, so numbers need no formatting. */
function contentOf(cell: XmlElement, known: Styles): Content {
  if (cell.attributes['calcext:value-type'] === 'error') return NO_RESULT;
  const lines = childrenOf(cell, 'p').map((paragraph) => runsOf(paragraph, known, []));
  if (lines.length === 0) return cell.attributes['office:value'] ?? '';
  return contentOfRuns(lines.flatMap((runs) => [{ text: '\n', styles: [] }, ...runs]).slice(1));
}

function repeats({ attributes }: XmlElement, what: 'rows' | 'columns'): number {
  return Math.max(1, Number.parseInt(attributes[`table:number-${what}-repeated`] ?? '', 10) || 1);
}

/** Empty cells repeat to the edge of the sheet, so they are only counted. */
function rowOf(element: XmlElement, known: Styles): Omit<SourceRow, 'line'> {
  const contents: Content[] = [];
  const dates: string[] = [];
  let width = 0;
  for (const cell of childrenOf(element)) {
    const content = cell.name === 'table-cell' ? contentOf(cell, known) : '';
    const start = width;
    width += repeats(cell, 'columns');
    if (plainText(content).trim() === '') continue;
    refuseIfTooLarge(1, width, 0);
    while (contents.length < Math.min(width, MOST_COLUMNS)) contents.push(contents.length < start ? '' : content);
    if (/^(?:date|time)$/.test(cell.attributes['office:value-type'] ?? '')) dates.push(plainText(content));
  }
  return {
    cells: contents.map(plainText),
    contents: contents.map((content) => (typeof content === 'string' ? undefined : content)),
    notes: dates.map((text) => notes.say('date', { text })),
  };
}

/** LibreOffice's workbook. */
export async function sheetsOfOds(zip: Zip): Promise<Sheets> {
  const xml = (await zip.unpack((path) => path === 'content.xml')).get('content.xml')?.toString() ?? '';
  const known: Styles = new Map();
  const sheets: Sheet[] = [];
  let rows: SourceRow[] = [];
  let [line, spanned] = [0, 0];
  eachElement(xml, ['style', 'table', 'table-row'], (element) => {
    if (element.name === 'style') known.set(element.attributes['style:name'] ?? '', formattingOf(element));
    else if (element.name === 'table') {
      sheets.push({ name: excerptOf(element.attributes['table:name'] ?? ''), rows });
      [rows, line] = [[], 0];
    } else {
      const row = rowOf(element, known);
      const first = line + 1;
      line += repeats(element, 'rows');
      if (row.cells.length === 0) return;
      spanned += (line - first + 1) * row.cells.length;
      refuseIfTooLarge(line, 0, spanned);
      for (let at = first; at <= line; at++) rows.push({ ...row, line: at });
    }
  });
  return { sheets, hasPictures: zip.paths.some((path) => /^Pictures\/./.test(path)) };
}
