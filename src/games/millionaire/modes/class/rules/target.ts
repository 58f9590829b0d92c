import { type AnswerLog, answersBy } from '../../../../../quiz/answer-log.js';
import { isRight } from '../../../../../quiz/answering.js';
import { prizeAt, RUNGS } from '../../../rules/ladder.js';

/** For each right answer past the target, so that a class that gets there early still has something to play for. */
export const EXTRA_PRIZE = 1000;

/** The class's way up one ladder, on which every right answer is the same step, whoever gives it. */
export interface Target {
  right: number;
  /** The right answers that reach the top. */
  needed: number;
  /** Those of the last question. */
  added: number;
  money: number;
  /** Whether the last question raised it. */
  hasRisen: boolean;
  /** Null at the top. */
  next: { money: number; toGo: number } | null;
}

function turnoutsIn(log: AnswerLog, revealed: number): { asked: number; right: number }[] {
  const turnouts = Array.from({ length: revealed }, () => ({ asked: 0, right: 0 }));
  for (const answer of Object.keys(log.answers).flatMap((id) => answersBy(log, id))) {
    const turnout = turnouts[answer.question];
    if (!turnout) continue;
    turnout.asked++;
    turnout.right += Number(isRight(answer));
  }
  return turnouts;
}

/**
 * The top takes `percent` of all the answers that the class will give, supposing that it stays as large as it last
 * was. So the target follows who is there, but a rung that has been reached is never lost. `present` counts only
 * until a question has been revealed.
 */
export function targetOf(log: AnswerLog, revealed: number, percent: number, present: number): Target {
  const neededFor = (answers: number): number => Math.max(1, Math.ceil((answers * percent) / 100));
  const count = log.questions.length;
  let [asked, right, added, size, rung, rungBefore] = [0, 0, 0, 0, 0, 0];
  let needed = neededFor(present * count);
  for (const [index, turnout] of turnoutsIn(log, revealed).entries()) {
    [added, size, rungBefore] = [turnout.right, turnout.asked || size, rung];
    asked += turnout.asked;
    right += added;
    if (rung < RUNGS && size > 0) needed = neededFor(asked + size * (count - index - 1));
    rung = Math.max(rung, Math.min(RUNGS, Math.floor((right * RUNGS) / needed)));
  }
  const toGo = Math.ceil(((rung + 1) * needed) / RUNGS) - right;
  const next = rung < RUNGS ? { money: prizeAt(Math.floor(((right + toGo) * RUNGS) / needed)), toGo } : null;
  const extra = next ? 0 : (right - needed) * EXTRA_PRIZE;
  return { right, needed, added, money: prizeAt(rung) + extra, hasRisen: next ? rung > rungBefore : added > 0, next };
}
