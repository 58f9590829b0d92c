import { itemAt } from '../../../lib/lists.js';
import type { Content, Node } from '../../content/content.js';
import { mapLeaves } from '../../content/content.js';
import { clean } from '../../content/tidy.js';
import { readNumber, rightNumber } from '../numeric/marking.js';
import type { Gap, Gaps } from './kind.js';

/* In the editor a gap stands in the text: [[Paris|París]] is typed, [[*cat|dog]] a choice, and [[#19.6±0.4]] a number. */
const GAP: RegExp = /\[\[(.+?)\]\]/;

function writtenGap(gap: Gap): string {
  if (gap.type === 'choice') return gap.options.map(({ text, credit }) => (credit === 1 ? `*${text}` : text)).join('|');
  if (gap.type === 'typed') return gap.accepted.flatMap(({ text, credit }) => (credit === 1 ? text : [])).join('|');
  const { value, tolerance } = rightNumber(gap) ?? {};
  return tolerance ? `#${value}±${tolerance}` : `#${value}`;
}

function readGap(written: string): Gap {
  const answers = written.split('|').map(clean);
  if (written.startsWith('#')) {
    const [value = Number.NaN, tolerance = 0] = written
      .slice(1)
      .split(/±|\+-/)
      .map((text) => readNumber(text)?.readings.at(-1) ?? Number.NaN);
    return { type: 'numeric', weight: 1, accepted: [{ value, tolerance, credit: 1 }], unit: null };
  }
  if (answers.length > 1 && answers.some((text) => text.startsWith('*'))) {
    const options = answers.map((text) => ({ text: text.replace(/^\*/, ''), credit: Number(text.startsWith('*')) }));
    return { type: 'choice', weight: 1, options, keepOrder: false };
  }
  return { type: 'typed', weight: 1, accepted: answers.map((text) => ({ text, credit: 1 })), isCaseSensitive: false };
}

/** The question's text, with each gap written out in its place. */
export function withGapsWritten({ text, gaps }: Gaps): Content {
  return mapLeaves(text, (leaf) =>
    typeof leaf !== 'string' && leaf.type === 'gap' ? [`[[${writtenGap(itemAt(gaps, leaf.index))}]]`] : [leaf],
  );
}

export function readWrittenGaps(written: Content): Pick<Gaps, 'text' | 'gaps'> {
  const found: Gap[] = [];
  const pieceOf = (piece: string, index: number): Node =>
    index % 2 === 0 ? piece : { type: 'gap', index: found.push(readGap(piece)) - 1 };
  const text = mapLeaves(written, (leaf) => (typeof leaf === 'string' ? leaf.split(GAP).map(pieceOf) : [leaf]));
  return { text, gaps: found };
}
