import type { Content } from '../../../../quiz/content/content.js';
import { fromMarkdown } from '../../../../quiz/content/markdown.js';
import { MOST_LINES, MOST_QUESTIONS } from '../limits.js';
import { refusals } from '../messages.js';
import { FileRefusal, type Report } from '../report.js';
import { passagesOf } from './blocks.js';
import { cut, type Passage, passageOf } from './passage.js';
import { readPassages } from './questions.js';

const MARKDOWN: RegExp = /(?<![\w*)])\*\*[^\s*][^*\n]{0,500}\*\*|^#{1,6} \S|^ *```|`[^`\n]{1,100}`|^\|[ :]*-{3}/m;
const RULE: RegExp = /^(?:[-*_=⸻—] ?){3,}$|^⸻$/;
const FENCE: RegExp = /^\s*```/;

/** A line's label is for us to read, so a word goes before it, or Markdown would make a list of it. */
function inlineMarkdown(text: string, place: Omit<Passage, 'content' | 'text'>): Passage {
  const [, heading] = /^#{1,6} (.*)/.exec(text) ?? [];
  const source = heading ?? text.replace(/^> ?/, '').replace(/\\$/, '');
  const passage = /[*_`<~\\&[]/.test(source)
    ? cut(passageOf(fromMarkdown(`x ${source}`), place), 2)
    : passageOf(source, place);
  const content: Content = heading ? [{ type: 'strong', children: [passage.content].flat() }] : passage.content;
  return passageOf(content, place);
}

/** How many lines, from this one, make a listing or a table. */
function blockLength(lines: string[], at: number): number {
  const isFence = FENCE.test(lines[at] ?? '');
  if (!isFence && !(lines[at]?.includes('|') && /^\s*\|?[ :]*-{2,}[ :]*\|/.test(lines[at + 1] ?? ''))) return 0;
  let end = at + 1;
  while (end < lines.length && (isFence ? !FENCE.test(lines[end] ?? '') : lines[end]?.includes('|'))) end++;
  return end - at + (isFence ? 1 : 0);
}

/** Questions copied from a document, or from a chat assistant, which writes Markdown. */
export function readPasted(source: string, report: Report): void {
  const lines = source.split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new FileRefusal(refusals.say('tooMany', { most: MOST_QUESTIONS }));
  const isMarkdown = MARKDOWN.test(source);
  const passages: Passage[] = [];
  const isBlank = (line = ''): boolean => line.trim() === '' || RULE.test(line.trim().slice(0, 200));
  for (let at = 0; at < lines.length; at++) {
    const written = lines[at] ?? '';
    if (isBlank(written)) continue;
    const indent = written.slice(0, written.length - written.trimStart().length);
    const place = { line: at + 1, indent, isApart: isBlank(lines[at - 1]) };
    const length = isMarkdown ? blockLength(lines, at) : 0;
    if (length > 0) {
      const block = lines
        .slice(at, at + length)
        .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
      for (const passage of passagesOf(fromMarkdown(block.join('\n')), at + 1, passages)) passages.push(passage);
      at += length - 1;
    } else passages.push(isMarkdown ? inlineMarkdown(written.trim(), place) : passageOf(written, place));
  }
  report.reading.format = 'document';
  readPassages(passages, report);
}
