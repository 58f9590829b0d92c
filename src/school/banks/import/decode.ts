import { decodeText } from '../../../lib/decode-text.js';
import { refusals } from './messages.js';
import { FileRefusal } from './report.js';

/** Text copied from a chat or a wiki comes between ``` lines. They are blanked, so that lines keep their numbers. */
function unfenced(text: string): string {
  const [opening] = /^\s*```\w*(?=\n)/.exec(text) ?? [];
  const trimmed = text.trimEnd();
  return opening && trimmed.endsWith('\n```') ? opening.replace(/`+\w*/, '') + trimmed.slice(opening.length, -3) : text;
}

/** A file's text, with every line ended by \n. */
export function textOfFile(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  const start = text.slice(0, 4000);
  const controls = start.match(/(?![\t-\r])\p{Cc}/gu)?.length ?? 0;
  if (controls > 2 + start.length / 50) throw new FileRefusal(refusals.say('unknown'));
  // Sorting a run of accents takes quadratic time, and no script piles up so many.
  if (/\p{M}{100}/u.test(text)) throw new FileRefusal(refusals.say('damaged'));
  return unfenced(text.replaceAll('\uFEFF', '').replace(/\r\r\n|\r\n?/g, '\n'));
}

export function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

export interface Line {
  line: number;
  text: string;
}

/** The lines that are not blank, trimmed, one at a time so that a refusal need not wait for the rest. */
export function* linesOf(text: string): Generator<Line> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const content = text.slice(start, end).trim();
    if (content) yield { line, text: content };
    start = end + 1;
  }
}
