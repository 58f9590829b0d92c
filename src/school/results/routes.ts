import { Router } from 'express';
import { formatDate } from '../../lib/i18n/format.js';
import { SPREADSHEET_TYPE, toSpreadsheet } from '../../lib/spreadsheet.js';
import { renderContent, renderInline } from '../../quiz/content/views.js';
import { show } from '../../web/http/reply.js';
import type { Visit } from '../../web/http/visit.js';
import { pageOf } from '../../web/render/paging.js';
import type { Screen } from '../../web/render/screen.js';
import { ROOM, type RoomAccess } from '../rooms/access.js';
import { messages } from '../rooms/messages.js';
import { roomsTab } from '../rooms/present-console.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import { consolePath } from '../rooms/viewer.js';
import { byPupil, byQuestion, missedQuestions, playedGames } from './report.js';
import { SHEETS, sheetOf, titleOf } from './sheets.js';
import { typedAnswersPath, typedAnswersRoutes, typedInto } from './typed-answers.js';
import { views } from './views.js';

const QUESTIONS_A_PAGE = 50;
/** A printed page has room for this many; the download has them all. */
const SCORE_COLUMNS = 6;

async function resultsScreen(visit: Visit, rooms: Rooms, room: Room): Promise<Screen> {
  const { language } = visit;
  const game = String(visit.query.wholeNumber('game') ?? '');
  const games = await playedGames(rooms, room, game);
  const path = consolePath(room.id);
  const { items, pager } = pageOf(byQuestion(games), QUESTIONS_A_PAGE, visit.query, `${path}/results?game=${game}`);
  const stage = views.template('results', {
    path,
    name: room.name,
    game,
    games: room.games.map(({ mode, startedAt }, index) => ({
      value: index + 1,
      label: `${index + 1}. ${rooms.modes.get(mode)?.title.in(language) ?? mode} · ${formatDate(startedAt, language)}`,
    })),
    scoreTitles: games.slice(-SCORE_COLUMNS).map((played) => titleOf(played, language)),
    pupils: byPupil(room, games, language).map((row) => ({ ...row, scores: row.scores.slice(-SCORE_COLUMNS) })),
    questions: items.map((row) => ({
      ...row,
      text: renderContent(row.text),
      answer: renderInline(row.answer),
      commonMistake: renderContent(row.commonMistake),
      reviewPath: typedInto(row.key, games) && typedAnswersPath(room, game, row.key),
    })),
    pager,
    endsCurrent: room.currentId !== null,
    replays: rooms.offeredModes().flatMap(({ id, bank, replaysMissed }) => {
      if (!bank || !replaysMissed || missedQuestions(games, bank.use).length === 0) return [];
      const label = messages.say(bank.use === 'words' ? 'playMissedWords' : 'playMissed');
      return { mode: id, label, fields: Object.entries({ ...replaysMissed, bank: 'missed', game }) };
    }),
  });
  return roomsTab({ title: messages.say('resultsOf', { room: room.name }), stage });
}

export function resultsRoutes({ rooms, access }: { rooms: Rooms; access: RoomAccess }): Router {
  const download = async (visit: Visit, room: Room): Promise<void> => {
    const { query, language, response } = visit;
    const sheet = query.oneOf('by', SHEETS) ?? 'pupils';
    const rows = sheetOf(sheet, room, await playedGames(rooms, room, query.text('game')), language);
    response.attachment(`${room.name.replace(/[^\p{L}\p{N}]+/gu, '-')}-${sheet}.csv`);
    response.set({ 'Content-Type': SPREADSHEET_TYPE, 'Cache-Control': 'no-store' }).end(toSpreadsheet(rows));
  };
  return Router()
    .use(typedAnswersRoutes({ rooms, access }))
    .get(
      `${ROOM}/results`,
      access.route(async (visit, room) => show(visit, await resultsScreen(visit, rooms, room))),
    )
    .get(`${ROOM}/results.csv`, access.route(download));
}
