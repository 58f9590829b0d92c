import * as z from 'zod';
import type { AnswerLog } from '../../../../../quiz/answer-log.js';
import { logFrom, oldDealtSchema } from '../../../../../quiz/format-1.js';
import { OPTION_LETTERS } from '../../../../../quiz/kinds/choice/kind.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';

const NOT_ASKED = ' ';
const BLANK = '-';

/** Format 1 kept a text for each pupil, with a character for each question: a letter, BLANK or NOT_ASKED. */
export const oldSheetsSchema = z.record(z.string(), z.string());

export function logOfSheets(questions: Dealt[], sheets: Record<string, string>): AnswerLog {
  const answers = Object.entries(sheets).flatMap(([id, sheet]) =>
    [...sheet].flatMap((sign, question) =>
      sign === NOT_ASKED ? [] : { id, question, option: sign === BLANK ? null : OPTION_LETTERS.indexOf(sign) },
    ),
  );
  return logFrom(questions, answers);
}

export function withAnswerLog(older: unknown): unknown {
  const { questions, sheets, ...play } = z
    .looseObject({ questions: z.array(oldDealtSchema), sheets: oldSheetsSchema })
    .parse(older);
  return { ...play, log: logOfSheets(questions, sheets) };
}
