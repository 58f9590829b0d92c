import { formatShortDay } from '../../../lib/i18n/format.js';
import { total } from '../../../lib/lists.js';
import { inWords, showQuestion } from '../../../quiz/answering.js';
import { renderContent, renderInline } from '../../../quiz/content/views.js';
import { notFound } from '../../../web/http/problem.js';
import type { Visit } from '../../../web/http/visit.js';
import { pageOf } from '../../../web/render/paging.js';
import type { Screen } from '../../../web/render/screen.js';
import type { RecordedGame } from '../../rooms/records.js';
import { askedIn, creditShare } from '../counts.js';
import { answerToShow, stillAskedIn } from '../still-asked.js';
import { summaryOf } from '../summary.js';
import { categoriesOf } from './categories.js';
import { isCounted, isUndone, meanOf, type PupilMarks, type Share } from './markbook.js';
import { messages } from './messages.js';
import { type ClassMarks, COLUMNS, frameOf, marksPath, marksScreen } from './present-class.js';
import { type Change, changeInCategory, changeOfMarks, progressIn } from './progress.js';
import { type Bar, type Chart, views } from './views.js';
import { categoryName, markShower } from './wording.js';

const QUESTIONS_A_PAGE = 20;
const OUTCOMES_SHOWN = 8;
/** More points than this read as noise, so neighbouring games then share one. */
const MOST_POINTS = 40;
/** A smaller change than this, as a share, is called steady. */
const LEAST_CHANGE = 0.05;

/** A game that counts, with the pupil's mark and the class's. */
interface Point {
  played: RecordedGame;
  own: Share;
  wholeClass: Share;
}

function inWordsOfChange({ before, lately }: Change, { book, language }: ClassMarks): string {
  const show = markShower(book.marking, language, 100);
  const way = Math.abs(lately - before) < LEAST_CHANGE ? 'steady' : lately > before ? 'up' : 'down';
  return messages.in(language)('change', { way, before: show(before).text, lately: show(lately).text });
}

function chartOf(points: Point[], { book, language }: ClassMarks): Chart | null {
  if (points.filter(({ own }) => own !== null).length < 2) return null;
  const size = Math.ceil(points.length / MOST_POINTS);
  const groups = points.flatMap((_, index) => (index % size === 0 ? [points.slice(index, index + size)] : []));
  const lineOf = (line: 'own' | 'wholeClass'): Chart['pupil'] =>
    groups.flatMap((group, index) => {
      const share = meanOf(group.map((point) => point[line]));
      const x = Math.round((1000 * index) / (groups.length - 1)) / 10;
      return share === null ? [] : { x, y: Math.round(100 * (1 - share)) };
    });
  return {
    label: messages.in(language)('chartLabel', { size }),
    outOf: book.marking.outOf,
    pupil: lineOf('own'),
    wholeClass: lineOf('wholeClass'),
    days: [points[0], points.at(-1)].map((point) => formatShortDay(point?.played.game.startedAt ?? 0, language)),
  };
}

function factsOf({ pupil }: PupilMarks, points: Point[], marks: ClassMarks): string[] {
  const { book, language } = marks;
  const t = messages.in(language);
  const change = changeOfMarks(points.map(({ own }) => own));
  const classOverall = markShower(book.marking, language, 1000)(meanOf(book.rows.map(({ overall }) => overall))).text;
  const counts = points.map(({ played }) => summaryOf(played.record).byPupil.get(pupil.personId));
  const undone = points.filter(({ played }) => isUndone(marks.room, played, pupil)).length;
  const lifelines = total(counts.map((one) => one?.withLifeline ?? 0));
  return [
    change ? inWordsOfChange(change, marks) : '',
    classOverall && t('classHas', { mark: classOverall }),
    t('tookPart', { played: counts.filter(Boolean).length, count: points.length }),
    undone > 0 ? t('undoneCount', { count: undone }) : '',
    lifelines > 0 ? t('lifelineCount', { count: lifelines }) : '',
  ].filter(Boolean);
}

/** The pupil's weakest first. */
function barsOf({ pupil: { personId } }: PupilMarks, marks: ClassMarks): Bar[] {
  const { played, book, language } = marks;
  const show = markShower(book.marking, language, 100);
  const progress = progressIn(played)(personId);
  return categoriesOf(played)
    .flatMap(({ name, byPupil, wholeClass }) => {
      const counts = byPupil.get(personId);
      return counts ? { name, counts, share: creditShare(counts) ?? 0, wholeClass } : [];
    })
    .sort((one, other) => one.share - other.share)
    .slice(0, COLUMNS)
    .map(({ name, counts, share, wholeClass }) => {
      const change = changeInCategory(progress, name);
      const answers = messages.in(language)('answers', { count: askedIn(counts) });
      return {
        name: categoryName(name, language),
        mark: show(share),
        wholeClass: show(creditShare(wholeClass)),
        note: change ? `${answers} · ${inWordsOfChange(change, marks)}` : answers,
      };
    });
}

export function pupilScreen(visit: Visit, marks: ClassMarks): Screen {
  const { room, played, book, language } = marks;
  const place = book.rows.findIndex(({ pupil }) =>
    [pupil.personId, ...(pupil.formerIds ?? [])].includes(visit.param('pupil')),
  );
  const row = book.rows[place];
  if (!row) throw notFound();
  const pathOf = ({ pupil }: PupilMarks): string => `${marksPath(room)}/pupils/${pupil.personId}`;
  const points = book.games
    .filter(({ game }) => isCounted(game))
    .map((one) => ({ played: one, own: one.shares[row.seat] ?? null, wholeClass: one.mean }));
  const { stillMissed, everMissed } = progressIn(played)(row.pupil.personId);
  const { items, pager } = pageOf(stillMissed, QUESTIONS_A_PAGE, visit.query, pathOf(row));
  const frame = { ...frameOf(marks, 'pupil'), title: `${row.pupil.name} · ${room.name}` };
  const isStillAsked = stillAskedIn(played);
  const stage = views.template('pupil', {
    frame,
    neighbours: (['prev', 'next'] as const).flatMap((rel) => {
      const other = book.rows[place + (rel === 'prev' ? -1 : 1)];
      return other ? { rel, path: pathOf(other), name: other.pupil.name } : [];
    }),
    overall: markShower(book.marking, language, 1000)(row.overall),
    facts: factsOf(row, points, marks),
    chart: chartOf(points, marks),
    bars: barsOf(row, marks),
    stillMissed: stillMissed.length,
    putRight: everMissed - stillMissed.length,
    questions: items.map(({ outcomes, latest: { question, response, at } }) => ({
      picture: question.picture,
      text: renderContent(question.text),
      answer: renderInline(answerToShow(question, isStillAsked, language)),
      given: response === null ? null : renderInline(inWords(showQuestion(question), response).content),
      day: formatShortDay(at, language),
      outcomes: outcomes.slice(-OUTCOMES_SHOWN),
    })),
    pager,
  });
  return marksScreen(frame, stage);
}
