import type { Attachments } from './attachments.js';
import type { SourceRow } from './header.js';
import { findHeader } from './header.js';
import { MOST_CELLS, MOST_COLUMNS, MOST_ROWS } from './limits.js';
import { notes, refusals } from './messages.js';
import type { ReadOptions } from './reading.js';
import { FileRefusal, type Report } from './report.js';
import { isKahootReport } from './sites.js';
import { readTable } from './table.js';

export interface Sheet {
  name: string;
  rows: SourceRow[];
}

export interface Sheets {
  sheets: Sheet[];
  /** Pictures are placed on them. */
  hasPictures: boolean;
}

/** `spanned` is the size of the workbook's other grids, with their empty cells. */
export function refuseIfTooLarge(height: number, width: number, spanned: number): void {
  if (height > MOST_ROWS || width > MOST_COLUMNS || spanned + height * width > MOST_CELLS) {
    throw new FileRefusal(refusals.say('sheetTooBig'));
  }
}

/** Reads the first sheet that has titles, or else the first that has anything. */
export function readSheets(
  { sheets, hasPictures }: Sheets,
  options: ReadOptions,
  report: Report,
  attachments?: Attachments,
): void {
  // The other sheets of Kahoot's report only repeat this one.
  const rawData = sheets.find(({ rows }) => isKahootReport(rows));
  const filled = rawData ? [rawData] : sheets.filter(({ rows }) => rows.length > 0);
  const chosen = filled.find(({ rows }) => findHeader(rows)) ?? filled[0];
  if (!chosen) return;
  for (const other of filled) {
    if (other !== chosen) report.note(1, notes.say('sheet', { read: chosen.name, other: other.name }));
  }
  if (hasPictures) report.note(1, notes.say('sheetPictures'));
  readTable(chosen.rows, options, report, attachments);
}
