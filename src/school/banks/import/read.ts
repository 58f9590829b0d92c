import type { Attachments } from './attachments.js';
import { textOfFile } from './decode.js';
import { MOST_BYTES, MOST_MEGABYTES } from './limits.js';
import { refusals } from './messages.js';
import { refuseOtherBytes } from './other-files.js';
import { readText } from './read-text.js';
import type { Reading, ReadOptions } from './reading.js';
import { FileRefusal, Report, refused } from './report.js';
import type { TableOptions } from './table-html.js';

async function readInto(
  bytes: Uint8Array,
  options: ReadOptions,
  report: Report,
  attachments?: Attachments,
): Promise<void> {
  if (bytes.length > MOST_BYTES) throw new FileRefusal(refusals.say('tooBig', { most: MOST_MEGABYTES }));
  if (['PK\x03\x04', 'PK\x05\x06'].includes(String.fromCharCode(...bytes.subarray(0, 4))))
    return (await import('./read-zip.js')).readZip(bytes, options, report, attachments, readInto);
  refuseOtherBytes(bytes);
  return readText(textOfFile(bytes), options, report, attachments);
}

async function withHtmlReader(options: ReadOptions): Promise<TableOptions> {
  return options.html ? { ...options, readHtml: (await import('./moodle-text.js')).fromTypedHtml } : options;
}

/** Tells the format from the content. It never throws. A server calls `readInWorker` instead. */
export async function readQuestionFile(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  const report = new Report();
  const { reading } = report;
  try {
    await readInto(bytes, await withHtmlReader(options), report);
  } catch (error) {
    return refused(error instanceof FileRefusal ? error.reason : refusals.say('failed'), reading.format);
  }
  if (reading.questions.length + reading.skipped.length > 0) return reading;
  return { ...refused(refusals.say('empty'), reading.format), table: reading.table };
}
