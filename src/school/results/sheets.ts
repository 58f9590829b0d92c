import type { Language } from '../../lib/i18n/language.js';
import { memoised } from '../../lib/memoised.js';
import { mapInSlices } from '../../lib/slices.js';
import { type Cell, moreRows, toSpreadsheet } from '../../lib/spreadsheet.js';
import { rightInWords } from '../../quiz/answering.js';
import { plainText } from '../../quiz/content/plain-text.js';
import type { Dealt } from '../../quiz/kinds/index.js';
import { wordsIn } from '../rooms/game-record.js';
import { messages } from '../rooms/messages.js';
import type { RecordedGame } from '../rooms/records.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import { askedQuestions } from './asked-questions.js';
import type { Counts } from './counts.js';
import { byPupil, type Outcomes, questionRow } from './report.js';
import { answersIn, summaryOf } from './summary.js';
import { numberedTitle } from './titles.js';

export const SHEETS = ['pupils', 'questions', 'answers'] as const;

interface Results {
  rooms: Rooms;
  room: Room;
  games: RecordedGame[];
  language: Language;
}

/** Whole numbers only, since Spanish and English spreadsheets disagree about decimals. */
function outcomeCells({ right, wrong, unanswered, shareRight }: Outcomes): Cell[] {
  return [right, wrong, unanswered, shareRight === null ? null : Math.round(shareRight * 100)];
}

/** The columns for partial credit and for lifelines come last, and only where some answer needs them. */
async function answersSheet({ rooms, room, games, language }: Results): Promise<Buffer> {
  const t = messages.in(language);
  const names = new Map(room.seats.map(({ personId, name }) => [personId, name]));
  const hasAny = (count: keyof Counts): boolean =>
    games.some(({ record }) => summaryOf(record).copies.some(({ counts }) => counts[count] > 0));
  const [hasCredit, hasLifelines] = [hasAny('partlyRight'), hasAny('withLifeline')];
  const questionCells = memoised((question: Dealt) => [plainText(question.text), rightInWords(question).text]);
  const outcomes = { right: t('right'), wrong: t('wrong'), unanswered: t('unanswered') };
  const rowsOf = (played: RecordedGame): Cell[][] => {
    const title = numberedTitle(rooms, played, language);
    return answersIn(played.record).map(({ pupilId, question, given, outcome, credit, lifelines = [] }) => [
      title,
      names.get(pupilId) ?? '',
      ...questionCells(question),
      plainText(given ?? ''),
      outcomes[outcome],
      ...(hasCredit ? [Math.round(credit * 100)] : []),
      ...(hasLifelines ? [lifelines.map((lifeline) => t('lifelineName', { lifeline })).join(' + ')] : []),
    ]);
  };
  const optional = [...(hasCredit ? [t('percentCredit')] : []), ...(hasLifelines ? [t('lifeline')] : [])];
  const header = [t('game'), t('pupil'), t('question'), t('answer'), t('given'), t('outcome'), ...optional];
  // A year's answers are megabytes, so a lesson under way gets its turns between games.
  return Buffer.concat([toSpreadsheet([header]), ...(await mapInSlices(games, (played) => moreRows(rowsOf(played))))]);
}

/** A room's results as a spreadsheet. */
export async function sheetOf(sheet: (typeof SHEETS)[number], results: Results): Promise<Buffer> {
  if (sheet === 'answers') return answersSheet(results);
  const { rooms, room, games, language } = results;
  const t = messages.in(language);
  const outcomeTitles = [t('right'), t('wrong'), t('unanswered'), t('percentRight')];
  if (sheet === 'pupils') {
    return toSpreadsheet([
      [t('pupil'), ...outcomeTitles, ...games.map((played) => numberedTitle(rooms, played, language))],
      ...byPupil(room, games, language).map((row) => [
        row.name,
        ...outcomeCells(row),
        ...games.map(({ record }) => wordsIn(record.scores[row.personId], language)),
      ]),
    ]);
  }
  return toSpreadsheet([
    [t('question'), t('answer'), ...outcomeTitles, t('commonMistake')],
    ...askedQuestions(games).map((asked) => {
      const row = questionRow(asked);
      return [plainText(row.text), plainText(row.answer), ...outcomeCells(row), plainText(row.commonMistake)];
    }),
  ]);
}
