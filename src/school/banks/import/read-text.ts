import type { Attachments } from './attachments.js';
import { dialectOf, readCsv } from './csv.js';
import { countSigns } from './document/signs.js';
import { refuseOtherMarkup } from './other-files.js';
import type { ReadOptions } from './reading.js';
import { Report } from './report.js';

const XML: RegExp = /^\s*<(?:\?xml|!--|!doctype|quiz|question|html|glossary)/i;
const JSON_START: RegExp = /^\s*(?:\{\s*"|\[\s*(?:[[{"\]]|null))/;
const JSON_FIELD: RegExp = /^ {0,20}"correct_answer": /m;
const ANKI: RegExp = /^#(?:separator|html):/;
const GIFT: RegExp = /\{\s*(?:[=~#]|\d*:[a-z_]{2,16}:|(?:t|true|f|false)\s*[#}])|^::.|^\$CATEGORY:/im;
/** LaTeX has braces too, as in `\frac{T}{2}`. */
const SURELY_GIFT: RegExp = /^::|^\$CATEGORY:|\{\s*[=~#]|\{\d*:[A-Z_]+:|\s\{(?:T|TRUE|F|FALSE)[#}]/m;
const AIKEN: RegExp = /^[^\S\n]{0,20}(?:answer|respuesta(?: correcta)?)[^\S\n]{0,9}:/im;
/** Aiken has no numbers, no Markdown and no ticks. */
const NOT_AIKEN: RegExp = /^ {0,9}(?:(?:question |pregunta |q)\d{1,5}\b|\d{1,5}[.)](?!\d))|^\*\*|^#+ |^```|[✅✓✔]/im;

/** A mark inside a cell proves nothing, so one below a row of titles does not count. */
function marks(pattern: RegExp, text: string): number {
  const at = text.search(pattern);
  if (at < 0 || dialectOf(text.slice(0, text.lastIndexOf('\n', at) + 1)).hasTitles) return 0;
  return text.slice(at, at + 100_000).split(pattern).length - 1;
}

/** A table of answers at the end does not make a table of the questions above it. */
function startsWithTitles(text: string): boolean {
  const firstOption = text.search(/^[ *-]{0,9}\(?a[.)] /im);
  return dialectOf(firstOption < 0 ? text : text.slice(0, firstOption)).hasTitles;
}

/** Aiken is the strictest way to write questions as text, so what breaks its rules may be written in a looser one. */
async function readWritten(text: string, isAiken: boolean): Promise<Report> {
  const [strict, loose] = [new Report(), new Report()];
  strict.reading.format = 'aiken';
  if (isAiken) (await import('./aiken.js')).readAiken(text, strict);
  if (isAiken && strict.reading.skipped.length === 0) return strict;
  (await import('./document/pasted.js')).readPasted(text, loose);
  return isAiken && strict.reading.questions.length >= loose.reading.questions.length ? strict : loose;
}

/** Each reader loads its own libraries, and only when its format turns up. */
export async function readText(
  text: string,
  options: ReadOptions,
  report: Report,
  attachments?: Attachments,
): Promise<void> {
  refuseOtherMarkup(text);
  if (XML.test(text)) return (await import('./moodle-xml.js')).readMoodleXml(text, report);
  if (JSON_START.test(text) || JSON_FIELD.test(text))
    return (await import('./opentdb.js')).readOpenTrivia(text, report);
  if (ANKI.test(text)) return (await import('./anki.js')).readAnki(text, options, report);
  const [gift, aiken] = [marks(GIFT, text), /^[^\S\n]{0,20}A ?[.)]/im.test(text) ? marks(AIKEN, text) : 0];
  const signs = countSigns(text);
  const written = Math.max(aiken, signs > 0 && !startsWithTitles(text) ? signs : 0);
  if (gift + written === 0) return readCsv(text, options, report, attachments);
  if (written === 0 || (gift > aiken && SURELY_GIFT.test(text))) {
    report.reading.format = 'gift';
    return (await import('./gift.js')).readGift(text, report);
  }
  Object.assign(report.reading, (await readWritten(text, aiken > 0 && !NOT_AIKEN.test(text))).reading);
}
