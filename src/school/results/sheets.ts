import type { Language } from '../../lib/i18n/language.js';
import { memoised } from '../../lib/memoised.js';
import type { Cell } from '../../lib/spreadsheet.js';
import { rightInWords } from '../../quiz/answering.js';
import { plainText } from '../../quiz/content/plain-text.js';
import type { Dealt } from '../../quiz/kinds/index.js';
import { wordsIn } from '../rooms/game-record.js';
import { messages } from '../rooms/messages.js';
import type { RecordedGame } from '../rooms/records.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Counts } from './counts.js';
import { askedQuestions, byPupil, type Outcomes, questionRow } from './report.js';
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
function answersSheet({ rooms, room, games, language }: Results): Cell[][] {
  const t = messages.in(language);
  const names = new Map(room.seats.map(({ personId, name }) => [personId, name]));
  const hasAny = (count: keyof Counts): boolean =>
    games.some(({ record }) => summaryOf(record).copies.some(({ counts }) => counts[count] > 0));
  const [hasCredit, hasLifelines] = [hasAny('partlyRight'), hasAny('withLifeline')];
  const questionCells = memoised((question: Dealt) => [plainText(question.text), rightInWords(question).text]);
  const rows = games.flatMap((played) =>
    answersIn(played.record).map(({ pupilId, question, given, outcome, credit, lifelines = [] }) => [
      numberedTitle(rooms, played, language),
      names.get(pupilId) ?? '',
      ...questionCells(question),
      plainText(given ?? ''),
      t(outcome),
      ...(hasCredit ? [Math.round(credit * 100)] : []),
      ...(hasLifelines ? [lifelines.map((lifeline) => t('lifelineName', { lifeline })).join(' + ')] : []),
    ]),
  );
  const optional = [...(hasCredit ? [t('percentCredit')] : []), ...(hasLifelines ? [t('lifeline')] : [])];
  return [[t('game'), t('pupil'), t('question'), t('answer'), t('given'), t('outcome'), ...optional], ...rows];
}

/** A room's results as rows for a spreadsheet, header first. */
export function sheetOf(sheet: (typeof SHEETS)[number], results: Results): Cell[][] {
  if (sheet === 'answers') return answersSheet(results);
  const { rooms, room, games, language } = results;
  const t = messages.in(language);
  const outcomeTitles = [t('right'), t('wrong'), t('unanswered'), t('percentRight')];
  if (sheet === 'pupils') {
    return [
      [t('pupil'), ...outcomeTitles, ...games.map((played) => numberedTitle(rooms, played, language))],
      ...byPupil(room, games, language).map((row) => [
        row.name,
        ...outcomeCells(row),
        ...games.map(({ record }) => wordsIn(record.scores[row.personId], language)),
      ]),
    ];
  }
  return [
    [t('question'), t('answer'), ...outcomeTitles, t('commonMistake')],
    ...askedQuestions(games)
      .map(questionRow)
      .map((row) => [plainText(row.text), plainText(row.answer), ...outcomeCells(row), plainText(row.commonMistake)]),
  ];
}
