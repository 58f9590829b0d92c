import type { Actor } from '../../../../../engine/game.js';
import { type AnswerLog, answerTo, responseTo, withUnanswered } from '../../../../../quiz/answer-log.js';
import { idsOf, type Pupil } from '../../../../../school/rooms/room.js';

/** Who has answered the question on show, and never what. */
export interface Turnout {
  answered: number;
  expected: number;
  /** For the teacher alone. */
  roster: { openedAt: number; pupils: (Pupil & { hasAnswered: boolean })[] } | null;
}

/** Null for a pupil, whose screen must not be redrawn by each classmate's answer. */
export function turnoutOf(
  { log, openedAt }: { log: AnswerLog; openedAt: number },
  number: number,
  voters: Pupil[],
  { role }: Actor,
): Turnout | null {
  if (role === 'player') return null;
  const pupils = voters.map((pupil) => ({
    ...pupil,
    hasAnswered: responseTo(log, pupil.personId, number - 1) !== null,
  }));
  return {
    answered: pupils.filter(({ hasAnswered }) => hasAnswered).length,
    expected: pupils.length,
    roster: role === 'host' ? { openedAt, pupils } : null,
  };
}

/** Closes a question that was cut short. If nobody had answered it, it counts against nobody. */
export function cutShort(log: AnswerLog, pupils: Pupil[], number: number): AnswerLog {
  const hasBegun = Object.keys(log.answers).some((id) => answerTo(log, id, number - 1));
  return hasBegun ? withUnanswered(log, idsOf(pupils), number - 1) : log;
}
