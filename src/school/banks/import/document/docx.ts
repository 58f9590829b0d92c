import { zipSync } from 'fflate';
import mammoth from 'mammoth';
import { isElement, type Node, nodesOf } from '../../../../quiz/content/content.js';
import { plainText } from '../../../../quiz/content/plain-text.js';
import { tidyContent } from '../../../../quiz/content/tidy.js';
import { picturesOf } from '../../../../quiz/question.js';
import { readCsv } from '../csv.js';
import type { SourceRow } from '../header.js';
import { fromHtml } from '../html.js';
import { MOST_BYTES, MOST_QUESTIONS } from '../limits.js';
import { faults, notes, refusals } from '../messages.js';
import { pictureFileName } from '../picture.js';
import type { ReadOptions } from '../reading.js';
import { FileRefusal, type Report } from '../report.js';
import { readTable } from '../table.js';
import type { Zip } from '../unzip.js';
import { cellsOf, passagesOf } from './blocks.js';
import { isAll, UNREADABLE, without } from './passage.js';
import { readPassages } from './questions.js';
import { countSigns } from './signs.js';
import { withNothingImplied } from './word-body.js';
import { Numbering } from './word-numbering.js';

const BODY = 'word/document.xml';
const NEEDED: RegExp =
  /^(?:\[Content_Types\]\.xml|word\/(?:(?:document|styles|numbering)\.xml|_rels\/document\.xml\.rels|media\/.+)|media\/.+)$/;

/** mammoth gets a zip of only what has passed our limits. Each picture's `src` is the name that it is kept under. */
async function htmlOf(zip: Zip, pictures: Map<string, Uint8Array>): Promise<string> {
  const files = await zip.unpack((path) => NEEDED.test(path));
  const xml = (path: string): string => files.get(path)?.toString() ?? '';
  if (xml(BODY).length > MOST_BYTES) throw new FileRefusal(refusals.say('tooMany', { most: MOST_QUESTIONS }));
  const numbering = new Numbering(xml('word/numbering.xml'), xml('word/styles.xml'));
  files.set(BODY, Buffer.from(withNothingImplied(xml(BODY), numbering)));
  files.delete('word/numbering.xml');
  const convertImage = mammoth.images.imgElement(async (image) => {
    const bytes = new Uint8Array(await image.readAsBuffer().catch(() => Buffer.alloc(0)));
    const file = pictureFileName(bytes);
    if (file) pictures.set(file, bytes);
    return { src: file ?? 'unreadable' };
  });
  const buffer = Buffer.from(zipSync(Object.fromEntries(files), { level: 0 }));
  const { value } = await mammoth.convertToHtml(
    { buffer },
    { convertImage, styleMap: ['u => u', 'highlight => mark'] },
  );
  return value.replace(/<input type="checkbox"( checked="checked")? \/>/g, (_, checked) => (checked ? '☑ ' : '☐ '));
}

function rowsOf(blocks: Node[]): SourceRow[] {
  const tables = blocks.filter(isElement).filter(({ type }) => type === 'table');
  return tables.flatMap(cellsOf).map((row, index) => {
    const contents = row.map((cell) => tidyContent(isAll(cell, 'strong') ? without(cell, 'strong') : cell));
    const cells = contents.map(plainText);
    const isUnreadable = cells.some((cell) => cell.includes(UNREADABLE));
    return { line: index + 1, cells, contents, ...(isUnreadable && { fault: faults.say('wordObject') }) };
  });
}

/** A Word document holds numbered questions, a table of them, or a list of words. */
export async function readDocx(zip: Zip, options: ReadOptions, report: Report): Promise<void> {
  const pictures = new Map<string, Uint8Array>();
  const html = await htmlOf(zip, pictures).catch((error: unknown) => {
    throw error instanceof FileRefusal ? error : new FileRefusal(refusals.say('damaged'));
  });
  const content = fromHtml(html, {
    picture: (file, description) => [pictures.has(file) ? { type: 'picture', file, description } : UNREADABLE],
    media: () => [UNREADABLE],
  });
  const passages = passagesOf(content, 1);
  const text = passages.map((passage) => passage.text).join('\n');
  const rows = rowsOf(nodesOf(content));
  report.reading.format = 'docx';
  if (countSigns(text) > 0) return readPassages(passages, report, pictures);
  if (rows.length === 0) return readCsv(text, options, report);
  if (passages.some((passage) => /\p{L}/u.test(passage.text))) report.note(1, notes.say('outsideTables'));
  readTable(rows, options, report);
  const used = new Set(
    report.reading.questions.flatMap(({ question }) => picturesOf(question).map(({ file }) => file)),
  );
  for (const [file, bytes] of pictures) if (used.has(file)) report.reading.pictures.push({ file, bytes });
}
