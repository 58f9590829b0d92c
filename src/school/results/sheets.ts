import type { Language } from '../../lib/i18n/language.js';
import type { Cell } from '../../lib/spreadsheet.js';
import { rightInWords } from '../../quiz/answering.js';
import { plainText } from '../../quiz/content/plain-text.js';
import { messages } from '../rooms/messages.js';
import type { Room } from '../rooms/room.js';
import { byPupil, byQuestion, isPartlyRight, type Outcomes, type PlayedGame } from './report.js';

export const SHEETS = ['pupils', 'questions', 'answers'] as const;

export function titleOf({ number, title }: PlayedGame, language: Language): string {
  return `${number}. ${title.in(language)}`;
}

/** Whole numbers only, since Spanish and English spreadsheets disagree about decimals. */
function outcomeCells({ right, wrong, unanswered, shareRight }: Outcomes): Cell[] {
  return [right, wrong, unanswered, shareRight === null ? null : Math.round(shareRight * 100)];
}

/** A room's results as rows for a spreadsheet, header first. */
export function sheetOf(sheet: (typeof SHEETS)[number], room: Room, games: PlayedGame[], language: Language): Cell[][] {
  const t = messages.in(language);
  const outcomeTitles = [t('right'), t('wrong'), t('unanswered'), t('percentRight')];
  if (sheet === 'pupils') {
    return [
      [t('pupil'), ...outcomeTitles, ...games.map((game) => titleOf(game, language))],
      ...byPupil(room, games, language).map((row) => [row.name, ...outcomeCells(row), ...row.scores]),
    ];
  }
  if (sheet === 'questions') {
    return [
      [t('question'), t('answer'), ...outcomeTitles, t('commonMistake')],
      ...byQuestion(games).map((row) => [
        plainText(row.text),
        plainText(row.answer),
        ...outcomeCells(row),
        plainText(row.commonMistake),
      ]),
    ];
  }
  const names = new Map(room.seats.map(({ personId, name }) => [personId, name]));
  const hasCredit = games.some(({ answers }) => answers.some(isPartlyRight));
  const rows = games.flatMap((game) =>
    game.answers.map(({ pupilId, question, given, outcome, credit }) => [
      titleOf(game, language),
      names.get(pupilId) ?? '',
      plainText(question.text),
      rightInWords(question).text,
      plainText(given ?? ''),
      t(outcome),
      ...(hasCredit ? [Math.round(credit * 100)] : []),
    ]),
  );
  return [
    [
      t('game'),
      t('pupil'),
      t('question'),
      t('answer'),
      t('given'),
      t('outcome'),
      ...(hasCredit ? [t('percentCredit')] : []),
    ],
    ...rows,
  ];
}
