import { localDay } from '../../../lib/days.js';
import { type Cell, toCsv } from '../../../lib/spreadsheet.js';
import { creditShare } from '../counts.js';
import { categoriesOf } from './categories.js';
import { isCounted, type PupilMarks, type Share, scaled } from './markbook.js';
import { messages } from './messages.js';
import type { ClassMarks } from './present-class.js';
import { categoryName, gameName } from './wording.js';

export const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const NAME_WIDTH = 32;
const MARK_WIDTH = 16;

/** The name first and the overall mark last, with a column for each of `titles` between them. */
function tableOf({ book, language }: ClassMarks, titles: string[], sharesOf: (row: PupilMarks) => Share[]): Cell[][] {
  const t = messages.in(language);
  const cellOf = (share: Share): Cell => (share === null ? null : scaled(share, book.marking, 1000));
  return [
    [t('pupil'), ...titles, t('overall')],
    ...book.rows.map((row) => [row.pupil.name, ...sharesOf(row).map(cellOf), cellOf(row.overall)]),
  ];
}

/** Only the games that count, so that a row's marks give its overall one. The number keeps two titles apart. */
function byGame(marks: ClassMarks): Cell[][] {
  const { rooms, book, language } = marks;
  const counted = book.games.filter(({ game }) => isCounted(game));
  return tableOf(
    marks,
    counted.map((one) => `${one.number}. ${gameName(rooms, one, language)} (${localDay(one.game.startedAt)})`),
    ({ seat }) => counted.map(({ shares }) => shares[seat] ?? null),
  );
}

function byCategory(marks: ClassMarks): Cell[][] {
  const categories = categoriesOf(marks.played);
  return tableOf(
    marks,
    categories.map(({ name }) => categoryName(name, marks.language)),
    ({ pupil }) => categories.map(({ byPupil }) => creditShare(byPupil.get(pupil.personId))),
  );
}

export function marksCsv(marks: ClassMarks): Buffer {
  return toCsv(byGame(marks));
}

export async function marksWorkbook(marks: ClassMarks): Promise<Buffer> {
  const { default: writeWorkbook } = await import('write-excel-file/node');
  const t = messages.in(marks.language);
  const tables = { [t('byGame')]: byGame(marks), [t('byCategory')]: byCategory(marks) };
  const sheets = Object.entries(tables).map(([sheet, [header = [], ...rows]]) => ({
    sheet,
    data: [header.map((title) => ({ value: String(title), fontWeight: 'bold' as const, wrap: true })), ...rows],
    columns: header.map((_, index) => ({ width: index === 0 ? NAME_WIDTH : MARK_WIDTH })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  }));
  return writeWorkbook(sheets).toBuffer();
}
