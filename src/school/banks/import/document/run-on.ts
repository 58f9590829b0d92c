import { explanationLabel, keyLabel, optionLabel } from './labels.js';
import { cut, type Passage } from './passage.js';

const LETTER: RegExp = /(?<=^| )(\(?)([a-jA-J])([.)])(?= )/g;
const CAPITAL: RegExp = /(?<= )\p{Lu}/gu;
const LONGEST_SPLIT = 3000;

/** Where each option starts, in a line that holds several. */
function optionStarts(text: string): number[] {
  const marks = [...text.matchAll(LETTER)];
  const first = optionLabel(text) ? marks[0] : marks.find(([, , letter]) => letter === 'a' || letter === 'A');
  if (!first) return [];
  const styleOf = ([, open, letter = '', close]: RegExpExecArray): string => `${open}${letter < 'a'}${close}`;
  const run = [first];
  for (const mark of marks) {
    const last = run.at(-1) ?? first;
    if (mark.index > last.index && styleOf(mark) === styleOf(first) && (mark[2] ?? '') > (last[2] ?? ''))
      run.push(mark);
  }
  // Two marks may be initials, or options that the question speaks of.
  const isClear = first[3] === ')' && (first.index === 0 || /[?:] $/.test(text.slice(0, first.index)));
  return run.length > (isClear ? 1 : 2) ? run.map(({ index }) => index) : [];
}

/** Where "Answer:" or "Explanation:" starts, after an option, an answer or the end of a sentence. */
function labelStarts(text: string, hasOptions: boolean): number[] {
  if (!text.includes(':')) return [];
  const starts = [...text.matchAll(CAPITAL)]
    .map(({ index }) => index)
    .filter((at) => {
      const mayStart = at > 6 && (hasOptions || /[.?!)] $/.test(text.slice(at - 2, at)));
      return mayStart && (keyLabel(text.slice(at)) ?? explanationLabel(text.slice(at))) !== null;
    });
  const opening = keyLabel(text)?.length ?? 0;
  return starts.filter((at, index) => at > opening && (index === 0 || text.slice(starts[index - 1], at).includes(':')));
}

/** A question, its options and its answer may share a line. This gives each its own. */
export function separated(passage: Passage): Passage[] {
  const { text } = passage;
  if (text.length > LONGEST_SPLIT || explanationLabel(text)) return [passage];
  const isKey = keyLabel(text) !== null;
  const found = isKey ? [] : optionStarts(text);
  const labels = labelStarts(text, isKey || found.length > 0 || optionLabel(text) !== null);
  const options = found.filter((at) => at < (labels[0] ?? text.length));
  const starts = [...new Set([0, ...options.filter((at) => at >= (optionLabel(text)?.length ?? 0)), ...labels])];
  return starts.map((start, index) => ({
    ...cut(passage, start, starts[index + 1]),
    isApart: index === 0 && passage.isApart,
  }));
}
