import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { excerptOf } from '../../../quiz/check.js';
import { findHeader } from './header.js';
import { MOST_CELLS } from './limits.js';
import { notes, refusals } from './messages.js';
import type { ReadOptions } from './reading.js';
import { FileRefusal, type Report } from './report.js';
import { readTable, type SourceRow } from './table.js';
import { unzipWithinLimits } from './unzip.js';
import { numberFormatsOf, plainNumber, preparedSheet } from './xlsx-sheet.js';
import { deeper, tagsOf } from './xml.js';

interface Sheet {
  name: string;
  rows: SourceRow[];
}

const NEEDED: RegExp =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|styles\.xml|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/i;

/** The workbook again, with only parts that have been measured, for read-excel-file to read. */
function repacked(files: Map<string, Buffer>): Buffer {
  const parts = [...files]
    .filter(([name]) => NEEDED.test(name))
    .map(([name, bytes]) => ({ name, xml: bytes.toString() }));
  for (const { xml } of parts) {
    let depth = 0;
    for (const tag of tagsOf(xml)) depth = deeper(depth, tag);
  }
  const formats = numberFormatsOf(files.get('xl/styles.xml')?.toString() ?? '');
  let cells = 0;
  const prepared = parts.map(({ name, xml }) => {
    const part = name.includes('worksheets/') ? preparedSheet(xml, formats) : { xml, area: 0 };
    cells += part.area;
    if (cells > MOST_CELLS) throw new FileRefusal(refusals.say('sheetTooBig'));
    return [name, Buffer.from(part.xml)];
  });
  return Buffer.from(zipSync(Object.fromEntries(prepared), { level: 0 }));
}

function textOf(value: unknown): string {
  if (typeof value === 'number') return plainNumber(value);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (!(value instanceof Date)) return String(value ?? '');
  const moment = new Date(Math.round(value.getTime() / 1000) * 1000).toJSON() ?? '';
  const [day, time] = [moment.slice(0, 10), moment.slice(11, 19).replace(/:00$/, '')];
  // A time alone is stored on the calendar's day zero.
  return day < '1900' ? time : time === '00:00' ? day : `${day} ${time}`;
}

function rowOf(values: unknown[], index: number): SourceRow {
  const cells = values.map(textOf);
  const dates = values.filter((value) => value instanceof Date);
  return {
    line: index + 1,
    cells,
    notes: dates.map((date) => notes.say('date', { text: textOf(date) })),
  };
}

async function open(bytes: Uint8Array): Promise<{ sheets: Sheet[]; hasPictures: boolean }> {
  try {
    const files = unzipWithinLimits(bytes, (name) => NEEDED.test(name));
    if (!files.has('xl/workbook.xml')) throw new FileRefusal(refusals.say('notXlsx'));
    const sheets = (await readXlsxFile(repacked(files))).map(({ sheet, data }) => ({
      name: excerptOf(sheet),
      rows: data.map(rowOf).filter(({ cells }) => cells.some(Boolean)),
    }));
    return { sheets, hasPictures: [...files.keys()].some((name) => /^xl\/media\/./.test(name)) };
  } catch (error) {
    throw error instanceof FileRefusal ? error : new FileRefusal(refusals.say('damaged'));
  }
}

/** Reads the first sheet that has titles, or else the first that has anything. */
export async function readXlsx(bytes: Uint8Array, options: ReadOptions, report: Report): Promise<void> {
  const { sheets, hasPictures } = await open(bytes);
  report.reading.format = 'xlsx';
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const chosen = filled.find(({ rows }) => findHeader(rows)) ?? filled[0];
  if (!chosen) return;
  for (const other of filled) {
    if (other !== chosen) report.note(1, notes.say('sheet', { read: chosen.name, other: other.name }));
  }
  if (hasPictures) report.note(1, notes.say('sheetPictures'));
  readTable(chosen.rows, options, report);
}
