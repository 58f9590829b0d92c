import { crc32 } from 'node:zlib';
import { DOCUMENT_PATH } from './snapshot-disk.js';

/** A document's path and its whole text, or null for a deletion. In a line, the path is relative to the data folder. */
export type Change = [path: string, text: string | null];

const LINE: RegExp = /^(\d+) (\S+) (.*)$/s;
const LINE_START: RegExp = /^\d*(?: [^\0]*)?$/;

function checksumOf(documentPath: string, text: string): number {
  return crc32(text, crc32(documentPath));
}

/** A line is `CHECKSUM PATH TEXT`. JSON is never empty, so an empty text can stand for a deletion. */
export function journalLine([documentPath, text]: Change): string {
  return `${checksumOf(documentPath, text ?? '')} ${documentPath} ${text ?? ''}\n`;
}

/** An unfinished last line is not damage: a crash cut it short before anyone was told that it was saved. */
export function readLines(journal: string): { changes: Change[]; isDamaged: boolean } {
  const lines = journal.split('\n');
  const unfinished = lines.pop() ?? '';
  const changes = lines.flatMap((line): Change[] => {
    const [, checksum, documentPath = '', text = ''] = LINE.exec(line) ?? [];
    return DOCUMENT_PATH.test(documentPath) && Number(checksum) === checksumOf(documentPath, text)
      ? [[documentPath, text || null]]
      : [];
  });
  return { changes, isDamaged: changes.length < lines.length || !LINE_START.test(unfinished) };
}
