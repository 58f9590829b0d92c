import { NO_NAME } from '../../../engine/people.js';
import type { Players } from '../../../school/players/players.js';
import { notFound } from '../../../web/http/problem.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Screen } from '../../../web/render/screen.js';
import { messages } from '../rules/messages.js';
import { byMerit, careerKey, type Row } from './records/records.js';
import type { Statistics } from './records/statistics.js';
import { type RankedRow, section, views } from './views.js';

export const STATISTICS_PATH = '/trivia/statistics';
const ROWS_A_PAGE = 20;
const GAMES_A_PAGE = 6;

function careerPath(personId: string): string {
  return `${STATISTICS_PATH}/players/${careerKey(personId)}`;
}

function rowOf(row: Row, ranking: Row[]): RankedRow {
  const { personId } = row.person;
  const isRanked = ranking.some(({ person }) => person.personId === personId);
  const place = isRanked ? 1 + ranking.filter((other) => byMerit(other, row) < 0).length : null;
  return { ...row, place, path: careerPath(personId) };
}

export async function rankingScreen(
  { query, playerId }: Visit,
  statistics: Statistics,
  players: Players,
): Promise<Screen> {
  const ranking = await statistics.ranking();
  const pages = Math.max(1, Math.ceil(ranking.length / ROWS_A_PAGE));
  const page = Math.min(query.wholeNumber('page', 1) ?? 1, pages);
  const { people } = await players.get(playerId);
  const careers = await Promise.all(people.map(({ personId }) => statistics.career(careerKey(personId))));
  const stage = views.template('ranking', {
    rows: ranking.slice((page - 1) * ROWS_A_PAGE, page * ROWS_A_PAGE).map((row) => rowOf(row, ranking)),
    own: careers.flatMap((career) => (career ? rowOf(career, ranking) : [])),
    pager: { path: STATISTICS_PATH, page, pages },
  });
  return { title: messages.say('statistics'), section, stage };
}

export async function careerScreen(visit: Visit, statistics: Statistics): Promise<Screen> {
  const career = await statistics.career(visit.param('key'));
  if (!career) throw notFound();
  const stage = views.template('career', {
    ...rowOf(career, await statistics.ranking()),
    categories: career.categories.map((counts) => ({
      ...counts,
      name: counts.name ?? messages.in(visit.language)('uncategorised'),
    })),
    most: Math.max(1, ...career.categories.map(({ right, wrong }) => right + wrong)),
  });
  return { title: messages.say('statisticsOf', { name: career.person.name }), section, stage };
}

export async function finishedScreen({ query }: Visit, statistics: Statistics): Promise<Screen> {
  const { entries, page, pages, total } = await statistics.finished.page(
    query.wholeNumber('page', 1) ?? 1,
    GAMES_A_PAGE,
  );
  const games = entries.map((game) => ({
    ...game,
    scores: game.scores.map((score) => ({
      ...score,
      path: score.person.name === NO_NAME ? null : careerPath(score.person.personId),
    })),
  }));
  const stage = views.template('finished', { games, total, pager: { path: `${STATISTICS_PATH}/games`, page, pages } });
  return { title: messages.say('finishedGames'), section, stage };
}
