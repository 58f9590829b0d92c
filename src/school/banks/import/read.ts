import { dialectOf, readCsv } from './csv.js';
import { textOfFile } from './decode.js';
import { MOST_BYTES, MOST_MEGABYTES } from './limits.js';
import { refusals } from './messages.js';
import type { Reading, ReadOptions } from './reading.js';
import { FileRefusal, Report, refused } from './report.js';

const XML: RegExp = /^\s*<(?:\?xml|!--|!doctype|quiz|question|glossary|html)/i;
const JSON_START: RegExp = /^\s*(?:\{\s*"|\[\s*(?:[[{"\]]|null))/;
const JSON_FIELD: RegExp = /^ {0,20}"correct_answer": /m;
const GIFT: RegExp = /\{\s*(?:[=~#]|\d*:[a-z_]{2,16}:|(?:t|true|f|false)\s*[#}])|^::.|^\$CATEGORY:/im;
const AIKEN: RegExp = /^[^\S\n]{0,20}(?:answer|respuesta(?: correcta)?)[^\S\n]{0,9}:/im;
/** Old or password-protected Office files, PDF and RTF. */
const OTHER_DOCUMENT: RegExp = /^(?:\xd0\xcf.\xe0|%PDF|\{\\rtf)/;

/** A mark inside a cell proves nothing, so one below a row of titles does not count. */
function marks(pattern: RegExp, text: string): number {
  const at = text.search(pattern);
  if (at < 0 || dialectOf(text.slice(0, text.lastIndexOf('\n', at) + 1)).hasTitles) return 0;
  return text.slice(at, at + 100_000).split(pattern).length - 1;
}

/** Each reader loads its own libraries, and only when its format turns up. */
async function readInto(report: Report, bytes: Uint8Array, options: ReadOptions): Promise<void> {
  if (bytes.length > MOST_BYTES) throw new FileRefusal(refusals.say('tooBig', { most: MOST_MEGABYTES }));
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith('PK\x03\x04')) return (await import('./xlsx.js')).readXlsx(bytes, options, report);
  if (OTHER_DOCUMENT.test(start)) throw new FileRefusal(refusals.say('notXlsx'));
  const text = textOfFile(bytes);
  if (XML.test(text)) return (await import('./moodle-xml.js')).readMoodleXml(text, report);
  if (JSON_START.test(text) || JSON_FIELD.test(text))
    return (await import('./opentdb.js')).readOpenTrivia(text, report);
  const [gift, aiken] = [marks(GIFT, text), /^[^\S\n]{0,20}A ?[.)]/im.test(text) ? marks(AIKEN, text) : 0];
  if (gift + aiken === 0) return readCsv(text, options, report);
  report.reading.format = gift > aiken ? 'gift' : 'aiken';
  return gift > aiken
    ? (await import('./gift.js')).readGift(text, report)
    : (await import('./aiken.js')).readAiken(text, report);
}

/** Tells the format from the content. It never throws. A server calls `readInWorker` instead. */
export async function readQuestionFile(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  const report = new Report();
  const { reading } = report;
  try {
    await readInto(report, bytes, options);
  } catch (error) {
    return refused(error instanceof FileRefusal ? error.reason : refusals.say('failed'), reading.format);
  }
  if (reading.questions.length + reading.skipped.length > 0) return reading;
  return { ...refused(refusals.say('empty'), reading.format), table: reading.table };
}
