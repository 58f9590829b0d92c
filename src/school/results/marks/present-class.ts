import { verbatim } from '../../../lib/i18n/catalogue.js';
import { formatShortDay } from '../../../lib/i18n/format.js';
import type { Language } from '../../../lib/i18n/language.js';
import { range } from '../../../lib/lists.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Renderable } from '../../../web/render/context.js';
import { pageOf } from '../../../web/render/paging.js';
import type { Screen } from '../../../web/render/screen.js';
import type { RecordedGame } from '../../rooms/records.js';
import type { Room } from '../../rooms/room.js';
import type { Rooms } from '../../rooms/rooms.js';
import { consolePath } from '../../rooms/viewer.js';
import { teacherScreen } from '../../teachers/views.js';
import { askedIn, creditShare } from '../counts.js';
import { categoriesOf } from './categories.js';
import { isCounted, isUndone, type Markbook, meanOf } from './markbook.js';
import { messages } from './messages.js';
import { type Column, type Frame, type Grid, type Mark, views } from './views.js';
import { categoryName, gameName, markShower, UNDONE } from './wording.js';

/** As many as fit across a school's screen, and a sheet of A4. */
export const COLUMNS = 20;
const EVERY_PAGE = 'all';

/** All that the pages and the downloads of marks are made from. */
export interface ClassMarks {
  rooms: Rooms;
  room: Room;
  /** Every game, with those that give no mark. */
  played: RecordedGame[];
  book: Markbook;
  language: Language;
}

export function marksPath(room: Room): string {
  return `${consolePath(room.id)}/marks`;
}

export function frameOf({ room, book, language }: ClassMarks, current: Frame['current']): Frame {
  const title = messages.in(language)('marksOf', { room: room.name });
  return { path: consolePath(room.id), title, outOf: book.marking.outOf, current };
}

export function marksScreen({ title }: Frame, stage: Renderable): Screen {
  return teacherScreen('rooms', { title: verbatim(title), stage, styles: ['school/marks'] });
}

function gridOf(
  { room, book, language }: ClassMarks,
  own: Pick<Grid, 'label' | 'columns'> & { marksOf(row: Markbook['rows'][number]): Mark[]; means: Mark[] },
): Grid {
  const exact = markShower(book.marking, language, 1000);
  return {
    path: consolePath(room.id),
    label: own.label,
    columns: own.columns,
    rows: book.rows.map((row) => ({
      id: row.pupil.personId,
      name: row.pupil.name,
      marks: own.marksOf(row),
      overall: exact(row.overall),
    })),
    wholeClass: { marks: own.means, overall: exact(meanOf(book.rows.map(({ overall }) => overall))) },
  };
}

/** Page 1 has the latest games. */
function gamesGrid(marks: ClassMarks, page: number): Grid {
  const { rooms, book, language } = marks;
  const end = book.games.length - (page - 1) * COLUMNS;
  const first = Math.max(0, end - COLUMNS);
  const games = book.games.slice(first, end);
  const show = markShower(book.marking, language, 100);
  const columnOf = (played: RecordedGame): Column => ({
    title: gameName(rooms, played, language),
    game: {
      number: played.number,
      day: formatShortDay(played.game.startedAt, language),
      isCounted: isCounted(played.game),
      isUnderWay: !played.record.isOver,
    },
  });
  return gridOf(marks, {
    label: messages.in(language)('gamesShown', { first: first + 1, last: end, count: book.games.length }),
    columns: games.map(columnOf),
    marksOf: ({ pupil, seat }) =>
      games.map((played) => {
        const share = played.shares[seat] ?? null;
        return share === null && isUndone(marks.room, played, pupil) ? UNDONE : show(share);
      }),
    means: games.map(({ mean }) => show(mean)),
  });
}

export function gamesScreen({ query }: Visit, marks: ClassMarks): Screen {
  const { room, book } = marks;
  const pages = Math.ceil(book.games.length / COLUMNS);
  const page = Math.min(query.wholeNumber('page', 1) ?? 1, pages);
  const showsAll = query.text('page') === EVERY_PAGE;
  const grids = (showsAll || pages === 0 ? range(pages, 1).reverse() : [page]).map((one) => gamesGrid(marks, one));
  const linkTo = (other: number | string, isOffered: boolean): string | null =>
    isOffered && !showsAll ? `${marksPath(room)}?page=${other}` : null;
  const frame = frameOf(marks, 'games');
  const stage = views.template('games', {
    frame,
    query: showsAll ? `?page=${EVERY_PAGE}` : page > 1 ? `?page=${page}` : '',
    grids,
    marking: book.marking,
    hasHomework: book.games.some(({ game }) => game.closes !== undefined),
    paging:
      pages > 1
        ? { earlier: linkTo(page + 1, page < pages), later: linkTo(page - 1, page > 1), all: linkTo(EVERY_PAGE, true) }
        : null,
  });
  return marksScreen(frame, stage);
}

export function categoriesScreen({ query }: Visit, marks: ClassMarks): Screen {
  const { room, played, book, language } = marks;
  const t = messages.in(language);
  const show = markShower(book.marking, language, 100);
  const { items, pager } = pageOf(categoriesOf(played), COLUMNS, query, `${marksPath(room)}/categories`);
  const bars = items.map(({ name, wholeClass }) => ({
    name: categoryName(name, language),
    mark: show(creditShare(wholeClass)),
    note: t('answers', { count: askedIn(wholeClass) }),
  }));
  const grid = gridOf(marks, {
    label: t('pupilsByCategory'),
    columns: bars.map(({ name }) => ({ title: name })),
    marksOf: ({ pupil }) => items.map(({ byPupil }) => show(creditShare(byPupil.get(pupil.personId)))),
    means: bars.map(({ mark }) => mark),
  });
  const frame = frameOf(marks, 'categories');
  return marksScreen(frame, views.template('categories', { frame, bars, grid: items.length > 0 ? grid : null, pager }));
}
