import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { refusals } from './messages.js';
import { FileRefusal } from './report.js';

type Known = [mark: RegExp, reason: () => Phrase];

const document = (name: string) => (): Phrase => refusals.say('otherDocument', { name });
const workbook = (name: string) => (): Phrase => refusals.say('otherWorkbook', { name });
const slides = (name: string) => (): Phrase => refusals.say('slides', { name });
const archive = (name: string) => (): Phrase => refusals.say('otherArchive', { name });
const coursePackage = (name: string) => (): Phrase => refusals.say('coursePackage', { name });

const BY_FIRST_BYTES: Known[] = [
  [/^%PDF/, () => refusals.say('pdf')],
  [/^\{\\rtf/, document('RTF')],
  [/^Rar!/, archive('RAR')],
  [/^7z\xbc\xaf/, archive('7z')],
  [/^\p{Cc}\x8b\p{Cc}/u, () => refusals.say('gzip')],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:hei|mif|avif))/s, () => refusals.say('onePicture')],
  [/^(?:ID3[^ -~]|OggS|RIFF.{4}(?:WAVE|AVI )|\p{Cc}.{3}ftyp)/su, () => refusals.say('recording')],
];

/** Office's old files, and its locked ones, all start alike, and differ in the names of their streams. */
const BY_STREAM: [stream: string, reason: () => Phrase][] = [
  ['EncryptedPackage', () => refusals.say('lockedDocument')],
  ['PowerPoint Document', slides('PowerPoint')],
  ['WordDocument', document('Word 97–2003 (.doc)')],
  ['Workbook', workbook('Excel 97–2003 (.xls)')],
];

/** Tried on a zip's paths, and on the type that OpenDocument and EPUB files declare. */
const BY_PATH: Known[] = [
  [/^ppt\/presentation\.xml$/, slides('PowerPoint')],
  [/^xl\/workbook\.bin$/, workbook('Excel (.xlsb)')],
  [/^application\/vnd\.oasis\.opendocument\.text/, document('LibreOffice Writer (.odt)')],
  [/^application\/vnd\.oasis\.opendocument\.presentation/, slides('LibreOffice Impress')],
  [/^application\/epub/, document('EPUB')],
  [/(?:^|\/)Index(?:\/Document\.iwa|\.zip)$/, () => refusals.say('apple')],
  [/^moodle_backup\.xml$/, () => refusals.say('moodleBackup')],
  [/^collection\.anki2/, () => refusals.say('ankiPackage')],
  [/^h5p\.json$/, coursePackage('H5P')],
  [/(?:^|\/)imsmanifest\.xml$/, coursePackage('QTI, SCORM, Common Cartridge')],
];

const BY_MARKUP: Known[] = [
  [/<(?:\w+:)?(?:questestinterop|assessmentItem|assessmentTest|qti-assessment-item)\b/, coursePackage('QTI')],
  [/<hotpot-/, coursePackage('Hot Potatoes')],
  [/<\?mso-application progid="Excel/, workbook('Excel 2003 XML')],
  [/^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)/i, () => refusals.say('webPage')],
];

function refuseIfKnown(known: Known[], texts: string[]): void {
  const reason = known.find(([mark]) => texts.some((text) => mark.test(text)))?.[1];
  if (reason) throw new FileRefusal(reason());
}

/** These three refuse by name, and with advice, the files that teachers bring and Recreo does not read. */
export function refuseOtherBytes(bytes: Uint8Array): void {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = buffer.toString('latin1', 0, 16);
  refuseIfKnown(BY_FIRST_BYTES, [start]);
  if (!/^\xd0\xcf.\xe0/.test(start)) return;
  const reason = BY_STREAM.find(([stream]) => buffer.includes(stream, 0, 'utf16le'))?.[1];
  throw new FileRefusal(reason?.() ?? refusals.say('notXlsx'));
}

export function refuseOtherZip(paths: string[], declaredType: string): void {
  refuseIfKnown(BY_PATH, [declaredType, ...paths]);
}

export function refuseOtherMarkup(text: string): void {
  if (/^\s*</.test(text) && !/<quiz\b|<GLOSSARY\b/.test(text.slice(0, 2000)))
    refuseIfKnown(BY_MARKUP, [text.slice(0, 2000)]);
}
