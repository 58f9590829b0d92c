import { z } from 'zod';
import { asQuestion, type Dealt, letterOf, OPTION_LETTERS } from '../../../../../quiz/dealing.js';
import type { GameReport } from '../../../../../school/rooms/class-game.js';
import type { Pupil } from '../../../../../school/rooms/room.js';

const BLANK = '-';
const NOT_ASKED = ' ';

/** By pupil, one character a question: the letter given, BLANK or NOT_ASKED. Text keeps a whole class's state small. */
export const sheetsSchema = z.record(z.string(), z.string());
export type Sheets = z.infer<typeof sheetsSchema>;

export type Mark = 'right' | 'wrong' | 'blank' | 'absent';

export type Score = {
  right: number;
  asked: number;
};

function signOn(sheet: string | undefined, number: number): string {
  return sheet?.[number - 1] ?? NOT_ASKED;
}

function written(sheet: string | undefined, number: number, sign: string): string {
  return (sheet ?? '').padEnd(number - 1, NOT_ASKED) + sign;
}

/** The option that a pupil gave for question `number`, counted from 1. */
export function answerOf(sheets: Sheets, pupilId: string, number: number): number | null {
  const option = OPTION_LETTERS.indexOf(signOn(sheets[pupilId], number));
  return option === -1 ? null : option;
}

export function withAnswer(sheets: Sheets, pupilId: string, number: number, option: number): Sheets {
  return { ...sheets, [pupilId]: written(sheets[pupilId], number, letterOf(option)) };
}

/** Leaves the question blank for those present who have not answered it. */
export function collect(sheets: Sheets, pupils: Pupil[], number: number): Sheets {
  const silent = pupils.filter(({ personId }) => signOn(sheets[personId], number) === NOT_ASKED);
  const blanks = silent.map(({ personId }) => [personId, written(sheets[personId], number, BLANK)]);
  return { ...sheets, ...Object.fromEntries(blanks) };
}

/** Like `collect`, for a question that was cut short: if nobody had answered it, it counts against nobody. */
export function collectIfBegun(sheets: Sheets, pupils: Pupil[], number: number): Sheets {
  return Object.values(sheets).some((sheet) => sheet.length >= number) ? collect(sheets, pupils, number) : sheets;
}

/** How many of `voters` gave each option. */
export function countVotes(sheets: Sheets, voters: Pupil[], number: number, { options }: Dealt): number[] {
  const given = voters.map(({ personId }) => answerOf(sheets, personId, number));
  return options.map((_, option) => given.filter((answer) => answer === option).length);
}

export function marksOf(sheets: Sheets, pupilId: string, questions: Dealt[]): Mark[] {
  return questions.map(({ right }, index) => {
    const sign = signOn(sheets[pupilId], index + 1);
    if (sign === letterOf(right)) return 'right';
    return sign === NOT_ASKED ? 'absent' : sign === BLANK ? 'blank' : 'wrong';
  });
}

export function scoreOf(sheets: Sheets, pupilId: string, questions: Dealt[]): Score {
  const marks = marksOf(sheets, pupilId, questions).filter((mark) => mark !== 'absent');
  return { right: marks.filter((mark) => mark === 'right').length, asked: marks.length };
}

export function reportOf(sheets: Sheets, questions: Dealt[]): Omit<GameReport, 'scores'> {
  const answers = Object.keys(sheets).flatMap((pupilId) =>
    marksOf(sheets, pupilId, questions).flatMap((mark, question) => {
      const option = answerOf(sheets, pupilId, question + 1);
      const given = option === null ? null : (questions[question]?.options[option] ?? null);
      return mark === 'absent' ? [] : { pupilId, question, given, isRight: mark === 'right' };
    }),
  );
  return { questions: questions.map(asQuestion), answers };
}
