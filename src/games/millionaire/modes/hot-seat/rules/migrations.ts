import * as z from 'zod';
import { oldDealtSchema } from '../../../../../quiz/format-1.js';
import { withClimbLog } from '../../../rules/migrations.js';
import { logOfSheets, oldSheetsSchema } from '../../class/rules/migrations.js';

const oldPlaySchema = z.looseObject({ shown: z.array(oldDealtSchema), sheets: oldSheetsSchema, turn: z.unknown() });

export function withAnswerLogs(older: unknown): unknown {
  const { shown, sheets, turn, ...play } = oldPlaySchema.parse(older);
  return { ...play, log: logOfSheets(shown, sheets), turn: turn && withClimbLog(turn) };
}
