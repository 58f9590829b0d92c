import type { Actor } from '../../../../../engine/game.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { answerOf, type Sheets } from './sheets.js';

/** Who has answered the question on show, and never what. */
export interface Turnout {
  answered: number;
  expected: number;
  /** For the teacher alone. */
  roster: { openedAt: number; pupils: (Pupil & { hasAnswered: boolean })[] } | null;
}

/** Null for a pupil, whose screen must not be redrawn by each classmate's answer. */
export function turnoutOf(
  { sheets, openedAt }: { sheets: Sheets; openedAt: number },
  number: number,
  voters: Pupil[],
  { role }: Actor,
): Turnout | null {
  if (role === 'player') return null;
  const pupils = voters.map((pupil) => ({ ...pupil, hasAnswered: answerOf(sheets, pupil.personId, number) !== null }));
  return {
    answered: pupils.filter(({ hasAnswered }) => hasAnswered).length,
    expected: pupils.length,
    roster: role === 'host' ? { openedAt, pupils } : null,
  };
}
