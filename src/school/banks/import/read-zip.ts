import { posix } from 'node:path';
import { excerptOf } from '../../../quiz/fault.js';
import { Attachments } from './attachments.js';
import { notes, refusals } from './messages.js';
import { refuseOtherZip } from './other-files.js';
import { pictureFileName } from './picture.js';
import { readPictureWords } from './picture-words.js';
import type { ReadOptions } from './reading.js';
import { FileRefusal, type Report } from './report.js';
import { readSheets } from './sheets.js';
import { openZip, type Zip } from './unzip.js';

type ReadFile = (bytes: Uint8Array, options: ReadOptions, report: Report, attachments: Attachments) => Promise<void>;

const PICTURE: RegExp = /\.(?:png|jpe?g|jfif|gif|webp|hei[cf]|avif|svg|bmp|tiff?)$/i;
const QUESTIONS: RegExp = /\.(?:xlsx|ods|csv|tsv|docx|gift|xml|json|txt|md)$/i;
/** Folders, and what a computer leaves in them. */
const CLUTTER: RegExp = /\/$|(?:^|\/)(?:__MACOSX\/|\.[^./]|~\$|Thumbs\.db$|desktop\.ini$)/i;

/** The one file that holds the questions, if there is any. */
function questionFile(paths: string[]): string | undefined {
  const likely = paths.filter(
    (path) => QUESTIONS.test(path) && !/^(?:readme|l[eé]eme|licen[cs]e)/i.test(posix.basename(path)),
  );
  if (likely.length > 1) throw new FileRefusal(refusals.say('severalFiles'));
  return likely[0];
}

/** Pictures that name their words, or a file of questions with the pictures that it names. */
async function readFolder(zip: Zip, options: ReadOptions, report: Report, readFile: ReadFile): Promise<void> {
  const paths = zip.paths.filter((path) => !CLUTTER.test(path));
  const others = paths.filter((path) => !PICTURE.test(path));
  const main = questionFile(others) ?? (others.length === paths.length ? others[0] : undefined);
  const files = await zip.unpack((path) => path === main || (PICTURE.test(path) && !CLUTTER.test(path)));
  const bytes = files.get(main ?? '');
  // Copies, since a small Buffer shares its memory with others.
  const pictures = new Map(
    [...files].filter(([path]) => path !== main).map(([path, picture]) => [path, new Uint8Array(picture)]),
  );
  if (!bytes) readPictureWords(pictures, report);
  else {
    await readFile(bytes, options, report, new Attachments(pictures));
    const used = new Set(report.reading.pictures.map(({ file }) => file));
    const count = [...pictures.values()].filter((picture) => !used.has(pictureFileName(picture) ?? '')).length;
    if (count > 0) report.note(1, notes.say('unusedPictures', { count }));
  }
  for (const path of others) if (path !== main) report.note(1, notes.say('otherFile', { name: excerptOf(path) }));
}

/** Workbooks and Word's documents are zips too. `attachments` are given if this one was itself in a zip. */
export async function readZip(
  bytes: Uint8Array,
  options: ReadOptions,
  report: Report,
  attachments: Attachments | undefined,
  readFile: ReadFile,
): Promise<void> {
  const zip = await openZip(bytes);
  const { paths } = zip;
  const declaredType =
    (await zip.unpack((path) => path === 'mimetype')).get('mimetype')?.toString('latin1', 0, 100) ?? '';
  refuseOtherZip(paths, declaredType);
  if (paths.includes('word/document.xml')) return (await import('./document/docx.js')).readDocx(zip, options, report);
  if (paths.includes('xl/workbook.xml')) {
    report.reading.format = 'xlsx';
    return readSheets(await (await import('./xlsx.js')).sheetsOfXlsx(zip), options, report, attachments);
  }
  if (declaredType.includes('opendocument.spreadsheet')) {
    report.reading.format = 'ods';
    return readSheets(await (await import('./ods.js')).sheetsOfOds(zip), options, report, attachments);
  }
  if (declaredType || paths.includes('[Content_Types].xml')) throw new FileRefusal(refusals.say('unknown'));
  if (attachments) throw new FileRefusal(refusals.say('zipInZip'));
  return readFolder(zip, options, report, readFile);
}
