import { isUtf8 } from 'node:buffer';
import { refusals } from './messages.js';
import { FileRefusal } from './report.js';

/** By byte-order mark, or by where the zero bytes of Latin letters fall. */
function utf16Of(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) return 'utf-16be';
  return null;
}

/** Old Macs put Spanish small letters at bytes that Windows uses for rare signs, and the other way round. */
function legacyEncodingOf(bytes: Buffer): 'macintosh' | 'windows-1252' {
  const text = bytes.toString('latin1', 0, 100_000);
  const mac = text.match(/[a-z][\x87\x8e\x96\x97\x9c][a-z]|\xc0[A-Z]/g)?.length ?? 0;
  const windows = text.match(/[\xe1\xe9\xed\xf1\xf3\xfa\xbf]/g)?.length ?? 0;
  return mac > windows && /\xc0[A-Z]|[a-z][\x87\x8e\x9c]/.test(text) ? 'macintosh' : 'windows-1252';
}

async function decodeBytes(bytes: Buffer): Promise<string> {
  const utf16 = utf16Of(bytes);
  if (!utf16 && (isUtf8(bytes) || bytes.toString('hex', 0, 3) === 'efbbbf')) return bytes.toString('utf8');
  const { default: iconv } = await import('iconv-lite');
  return iconv.decode(bytes, utf16 ?? legacyEncodingOf(bytes));
}

/** Text copied from a chat or a wiki comes between ``` lines. They are blanked, so that lines keep their numbers. */
function unfenced(text: string): string {
  const [opening] = /^\s*```\w*(?=\n)/.exec(text) ?? [];
  const trimmed = text.trimEnd();
  return opening && trimmed.endsWith('\n```') ? opening.replace(/`+\w*/, '') + trimmed.slice(opening.length, -3) : text;
}

/** A file's text, with every line ended by \n. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const text = await decodeBytes(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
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
