import { readFileSync } from 'node:fs';
import { escapeUTF8 } from 'entities';
import { strToU8, zipSync } from 'fflate';
import { plainText } from '../../../../src/quiz/content/plain-text.js';
import { readQuestionFile } from '../../../../src/school/banks/import/read.js';

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
export const ordinary = (name) => readFileSync(new URL(`fixtures/ordinary/${name}`, import.meta.url));
export const read = (content, options?) => readQuestionFile(Buffer.from(content), options);
export const questionsOf = (reading) => reading.questions.map(({ question }) => question);
export const reasonsOf = (entries) => entries.map(({ line, reason }) => `${line}: ${reason.en}`);

/** Each question as [text, right answer]. */
export const answersOf = (reading) =>
  questionsOf(reading).map((one) => [
    plainText(one.text),
    one.kind === 'choice' ? plainText(one.options[one.right]) : one.answer,
  ]);

/** A cell is text, a number, or `{ value, format }` with the index of one of FORMATS. */
const FORMATS = ['General', '0%', '000', '# ?/?', 'dd/mm/yyyy', '#,##0.00\\ "€"'];

function cellXml(cell, address) {
  if (cell === '') return `<c r="${address}" s="0"/>`;
  if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${escapeUTF8(cell)}</t></is></c>`;
  return `<c r="${address}" s="${cell.format ?? 0}"><v>${cell.value ?? cell}</v></c>`;
}

export function rowsXml(rows) {
  const cells = (row, line) => row.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + line)).join('');
  return rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join('');
}

/** A workbook from the XML of each sheet's rows. */
export function workbook(...sheets) {
  const each = (items, write) => items.map((_, index) => write(index + 1, index)).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each(sheets, (n) => `<sheet name="Hoja${n}" sheetId="${n}" r:id="s${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(sheets, (n) => `<Relationship Id="s${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}<Relationship Id="t" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${each(FORMATS, (n, at) => `<numFmt numFmtId="${200 + n}" formatCode="${escapeUTF8(FORMATS[at])}"/>`)}</numFmts><cellXfs>${each(FORMATS, (n, at) => `<xf numFmtId="${at && 200 + n}"/>`)}</cellXfs></styleSheet>`,
  };
  for (const [index, rows] of sheets.entries()) {
    parts[`xl/worksheets/sheet${index + 1}.xml`] = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  }
  return zipOf(parts);
}

export function zipOf(parts) {
  const files = Object.entries(parts).map(([name, xml]) => [name, typeof xml === 'string' ? strToU8(xml) : xml]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1, mtime: '2020-01-01' }));
}

/** Each question as its text, then its options with a star on the right ones, or else its answer. */
export const sketchesOf = (reading) =>
  questionsOf(reading).map(({ text, options, right, answer }) => {
    const marked = options?.map((option, at) => ([right].flat().includes(at) ? '*' : '') + plainText(option));
    return [plainText(text), ...(marked ?? [answer])].join(' | ');
  });

/** A picture of one pixel, whose colour makes it unlike others. */
export function pixel(colour) {
  const gif = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
  return gif.fill(colour, 13, 14);
}
