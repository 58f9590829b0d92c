import { type RequestHandler, Router } from 'express';
import type { Form } from '../../../lib/form.js';
import { Refusal } from '../../../lib/refusal.js';
import { CSV_TYPE } from '../../../lib/spreadsheet.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Screen } from '../../../web/render/screen.js';
import { ROOM, type RoomAccess } from '../../rooms/access.js';
import type { Room } from '../../rooms/room.js';
import type { Rooms } from '../../rooms/rooms.js';
import { sendFile } from '../send-file.js';
import { marksCsv, marksWorkbook, WORKBOOK_TYPE } from './downloads.js';
import { isCounted, markbookOf, markingOf, SCALES } from './markbook.js';
import { messages } from './messages.js';
import { type ClassMarks, categoriesScreen, gamesScreen, marksPath } from './present-class.js';
import { pupilScreen } from './present-pupil.js';
import { withoutTeams } from './teams.js';

/** An unticked box sends nothing, so `shown` lists the games that had one. A game played since is left as it is. */
function withChoices(room: Room, form: Form): Room | Refusal {
  const before = markingOf(room);
  const outOf = form.has('out-of') ? SCALES.find((scale) => scale === form.wholeNumber('out-of')) : before.outOf;
  if (!outOf) return new Refusal(messages.say('badScale'), 'out-of');
  const zeroesUndone = form.has('undone') ? form.text('undone') === 'zero' : before.zeroesUndone;
  const shown = form.list('shown').join().split(',');
  const every = form.oneOf('every', ['on', 'off']);
  const ticked = every === null ? form.list('counts') : every === 'on' ? shown : [];
  const games = room.games.map((game, index) => {
    const isTicked = ticked.includes(String(index + 1));
    return shown.includes(String(index + 1)) && isTicked !== isCounted(game) ? { ...game, isCounted: isTicked } : game;
  });
  return { ...room, games, marking: { outOf, zeroesUndone } };
}

export function marksRoutes({ rooms, access }: { rooms: Rooms; access: RoomAccess }): Router {
  const marksOf = async ({ language }: Visit, room: Room): Promise<ClassMarks> => {
    const played = withoutTeams(room, await rooms.records.of(room));
    return { rooms, room, played, language, book: markbookOf(room, played, language) };
  };
  const page = (present: (visit: Visit, marks: ClassMarks) => Screen): RequestHandler =>
    access.route(async (visit, room) => show(visit, present(visit, await marksOf(visit, room))));
  const file = (name: string, type: string, make: (marks: ClassMarks) => Buffer | Promise<Buffer>): RequestHandler =>
    access.route(async (visit, room) => sendFile(visit, room, name, type, await make(await marksOf(visit, room))));

  const choose = async (visit: Visit, room: Room): Promise<void> => {
    const changed = await rooms.change(room.id, (current) => withChoices(current, visit.form));
    if (changed instanceof Refusal) return refuse(visit, gamesScreen(visit, await marksOf(visit, room)), changed);
    const place = visit.query.text('page');
    redirect(visit, `${marksPath(room)}${place && `?${new URLSearchParams({ page: place })}`}`);
  };

  return Router()
    .get(`${ROOM}/marks`, page(gamesScreen))
    .post(`${ROOM}/marks`, access.route(choose))
    .get(`${ROOM}/marks/categories`, page(categoriesScreen))
    .get(`${ROOM}/marks/pupils/:pupil`, page(pupilScreen))
    .get(`${ROOM}/marks.csv`, file('marks.csv', CSV_TYPE, marksCsv))
    .get(`${ROOM}/marks.xlsx`, file('marks.xlsx', WORKBOOK_TYPE, marksWorkbook));
}
