import { type Answer, outcomeOf } from '../../quiz/answer-log.js';

/** Some answers, added up. */
export interface Counts {
  right: number;
  wrong: number;
  unanswered: number;
  partlyRight: number;
  withLifeline: number;
  credit: number;
}

export function noCounts(): Counts {
  return { right: 0, wrong: 0, unanswered: 0, partlyRight: 0, withLifeline: 0, credit: 0 };
}

function isPartlyRight({ credit }: { credit: number }): boolean {
  return credit > 0 && credit < 1;
}

export function countAnswer(counts: Counts, answer: Omit<Answer, 'question'>): void {
  counts[outcomeOf(answer)]++;
  counts.credit += answer.credit;
  if (isPartlyRight(answer)) counts.partlyRight++;
  if (answer.lifelines) counts.withLifeline++;
}

export function addCounts(sum: Counts, more: Counts): void {
  sum.right += more.right;
  sum.wrong += more.wrong;
  sum.unanswered += more.unanswered;
  sum.partlyRight += more.partlyRight;
  sum.withLifeline += more.withLifeline;
  sum.credit += more.credit;
}

export function askedIn({ right, wrong, unanswered }: Counts): number {
  return right + wrong + unanswered;
}

/** The share of the credit that could be earned; null if nothing was asked. */
export function creditShare(counts: Counts | undefined): number | null {
  return counts && askedIn(counts) > 0 ? counts.credit / askedIn(counts) : null;
}

/** The sum of several counts by pupil. */
export function addedByPupil(all: Map<string, Counts>[]): Map<string, Counts> {
  const sums = new Map<string, Counts>();
  for (const byPupil of all) {
    for (const [id, counts] of byPupil) addCounts(entryIn(sums, id, noCounts), counts);
  }
  return sums;
}

/** The entry of a map, made if it is not there yet. */
export function entryIn<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const made = make();
  map.set(key, made);
  return made;
}
