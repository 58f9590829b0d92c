import { Router } from 'express';
import { formatDate } from '../../lib/i18n/format.js';
import { type Language, perLanguage } from '../../lib/i18n/language.js';
import { lengthOf, tidy } from '../../lib/i18n/text.js';
import { memoised } from '../../lib/memoised.js';
import { Refusal } from '../../lib/refusal.js';
import { SPREADSHEET_TYPE } from '../../lib/spreadsheet.js';
import { renderContent, renderInline } from '../../quiz/content/views.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import type { Visit } from '../../web/http/visit.js';
import { pageOf } from '../../web/render/paging.js';
import type { Screen } from '../../web/render/screen.js';
import { ROOM, type RoomAccess } from '../rooms/access.js';
import { wordsIn } from '../rooms/game-record.js';
import { messages } from '../rooms/messages.js';
import { roomsTab } from '../rooms/present-console.js';
import type { RecordedGame } from '../rooms/records.js';
import type { Room, RoomGame } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import { consolePath } from '../rooms/viewer.js';
import { askedQuestions } from './asked-questions.js';
import { marksRoutes } from './marks/routes.js';
import { byPupil, missedQuestions, playedGames, questionRow } from './report.js';
import { sendFile } from './send-file.js';
import { SHEETS, sheetOf } from './sheets.js';
import { answerToShow, stillAskedIn } from './still-asked.js';
import { numberedTitle } from './titles.js';
import { typedAnswersPath, typedAnswersRoutes } from './typed-answers.js';
import { type TeamRow, views } from './views.js';

const QUESTIONS_A_PAGE = 50;
/** A printed page has room for this many; the download has them all. */
const SCORE_COLUMNS = 6;
const LONGEST_GAME_NAME = 60;

/** Wording a date is slow, and the page lists every game's. */
const startOf: (game: RoomGame) => (language: Language) => string = memoised(({ startedAt }) =>
  perLanguage((language) => formatDate(startedAt, language)),
);

function teamsOf(room: Room, { record }: RecordedGame, language: Language): TeamRow[] {
  return record.teams.map(({ team, pupilIds, score, hasWon }) => ({
    number: team + 1,
    hasWon,
    score: wordsIn(score, language),
    names: room.seats
      .filter(({ personId, formerIds = [] }) => [personId, ...formerIds].some((id) => pupilIds.includes(id)))
      .map(({ name }) => name),
  }));
}

async function resultsScreen(visit: Visit, rooms: Rooms, room: Room): Promise<Screen> {
  const { language } = visit;
  const game = String(visit.query.wholeNumber('game') ?? '');
  const games = await playedGames(rooms, room, game);
  const latest = games.slice(-SCORE_COLUMNS);
  const path = consolePath(room.id);
  const { items, pager } = pageOf(askedQuestions(games), QUESTIONS_A_PAGE, visit.query, `${path}/results?game=${game}`);
  const isStillAsked = stillAskedIn(await rooms.records.of(room));
  const stage = views.template('results', {
    path,
    name: room.name,
    game,
    games: room.games.map((one, index) => ({
      value: index + 1,
      label: `${numberedTitle(rooms, { number: index + 1, game: one }, language)} · ${startOf(one)(language)}`,
    })),
    naming: game === '' ? null : (games[0]?.game ?? null),
    scoreTitles: latest.map((played) => numberedTitle(rooms, played, language)),
    pupils: byPupil(room, games, language).map((row) => ({
      ...row,
      scores: latest.map(({ record }) => wordsIn(record.scores[row.personId], language)),
    })),
    teamGames: latest
      .map((played) => ({ title: numberedTitle(rooms, played, language), teams: teamsOf(room, played, language) }))
      .filter(({ teams }) => teams.length > 0),
    questions: items.map((asked) => {
      const [row, typed] = [questionRow(asked), asked.typed.find(({ mode }) => rooms.modes.get(mode)?.rule)];
      return {
        ...row,
        text: renderContent(row.text),
        answer: renderInline(answerToShow(asked.question, isStillAsked, language)),
        commonMistake: renderContent(isStillAsked(asked.question) ? '' : row.commonMistake),
        reviewPath: typed ? typedAnswersPath(room, game, typed.key) : null,
      };
    }),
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
    const { query, language } = visit;
    const sheet = query.oneOf('by', SHEETS) ?? 'pupils';
    const games = await playedGames(rooms, room, query.text('game'));
    sendFile(visit, room, `${sheet}.csv`, SPREADSHEET_TYPE, await sheetOf(sheet, { rooms, room, language, games }));
  };
  /** An empty name gives the game its own back. */
  const rename = async (visit: Visit, room: Room): Promise<void> => {
    const [number, name] = [visit.query.wholeNumber('game'), tidy(visit.form.text('name'))];
    if (lengthOf(name) > LONGEST_GAME_NAME) {
      const refusal = new Refusal(messages.say('gameNameTooLong', { most: LONGEST_GAME_NAME }), 'name');
      return refuse(visit, await resultsScreen(visit, rooms, room), refusal);
    }
    await rooms.change(room.id, (current) => ({
      ...current,
      games: current.games.map((game, index) => (index + 1 === number ? { ...game, name: name || undefined } : game)),
    }));
    redirect(visit, `${consolePath(room.id)}/marks`);
  };
  return Router()
    .use(typedAnswersRoutes({ rooms, access }), marksRoutes({ rooms, access }))
    .get(
      `${ROOM}/results`,
      access.route(async (visit, room) => show(visit, await resultsScreen(visit, rooms, room))),
    )
    .post(`${ROOM}/results/name`, access.route(rename))
    .get(`${ROOM}/results.csv`, access.route(download));
}
