import { Unzip, UnzipInflate } from 'fflate';
import { MOST_UNPACKED_BYTES } from './limits.js';
import { refusals } from './messages.js';
import { FileRefusal } from './report.js';

/** Deflate expands at most about a thousandfold, so one step overshoots the limit by 8 MB at worst. */
const STEP = 8192;
const MOST_ENTRIES = 5000;

/** Counts the bytes that really come out, since a zip's headers can claim any size. Unwanted entries come empty. */
export function unzipWithinLimits(zip: Uint8Array, isWanted: (name: string) => boolean): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let [entries, unpacked, unfinished] = [0, 0, 0];
  const unzip = new Unzip((file) => {
    entries++;
    files.set(file.name, Buffer.alloc(0));
    if (!isWanted(file.name)) return;
    const chunks: Uint8Array[] = [];
    unfinished++;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
      if (!final) return;
      files.set(file.name, Buffer.concat(chunks));
      unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP) {
    unzip.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
    if (unpacked > MOST_UNPACKED_BYTES || entries > MOST_ENTRIES) throw new FileRefusal(refusals.say('sheetTooBig'));
  }
  if (unfinished > 0) throw new FileRefusal(refusals.say('damaged'));
  return files;
}
