import { type Outcome, outcomeOf } from '../../../quiz/answer-log.js';
import { isRight } from '../../../quiz/answering.js';
import { answersOf, type RecordedAnswer, type RecordedGame } from '../../rooms/records.js';
import { entryIn } from '../counts.js';
import { addingUp } from '../settled.js';
import { categoryIn } from './categories.js';
import { isCounted, meanOf, type Share } from './markbook.js';

/** A trend needs this many marks or answers on each side, or one lucky guess would make it. */
const FEWEST_MARKS = 2;
const FEWEST_ANSWERS = 3;

/** How one question has gone for a pupil. */
export interface History {
  /** Oldest first. */
  outcomes: Outcome[];
  misses: number;
  latest: RecordedAnswer;
}

/** The earlier half of something against the later half. */
export interface Change {
  before: number;
  lately: number;
}

export interface Progress {
  /** By the questions' keys. The later games' come last, and stand in for the earlier ones'. */
  histories: Map<string, History>[];
  /** Those whose latest answer was not right: the most often missed first, then the latest. */
  stillMissed: History[];
  everMissed: number;
  /** In the games that count, by category and oldest first. */
  credits: Map<string, number[]>;
}

function changeIn(shares: number[], fewest: number): Change | null {
  const half = Math.floor(shares.length / 2);
  const [before, lately] = [meanOf(shares.slice(0, half)), meanOf(shares.slice(half))];
  return half < fewest || before === null || lately === null ? null : { before, lately };
}

export function changeOfMarks(shares: Share[]): Change | null {
  return changeIn(
    shares.filter((share) => share !== null),
    FEWEST_MARKS,
  );
}

export function changeInCategory({ credits }: Progress, category: string): Change | null {
  return changeIn(credits.get(category) ?? [], FEWEST_ANSWERS);
}

function withAnswers(before: Progress, answers: RecordedAnswer[]): Progress {
  const changed = new Map<string, History>();
  const histories = [...before.histories, changed];
  const outdated = new Set<History | undefined>();
  const credits = new Map([...before.credits].map(([name, all]) => [name, [...all]]));
  let { everMissed } = before;
  for (const answer of answers) {
    const { game, question, credit } = answer;
    const earlier = histories.findLast((known) => known.has(question.key))?.get(question.key);
    const misses = (earlier?.misses ?? 0) + Number(!isRight(answer));
    if (misses > 0 && !earlier?.misses) everMissed++;
    outdated.add(earlier);
    changed.set(question.key, { outcomes: [...(earlier?.outcomes ?? []), outcomeOf(answer)], misses, latest: answer });
    if (isCounted(game)) entryIn(credits, categoryIn(game, question.category), () => []).push(credit);
  }
  const stillMissed = before.stillMissed
    .filter((history) => !outdated.has(history))
    .concat([...changed.values()].filter(({ latest }) => !isRight(latest)))
    .sort((one, other) => other.misses - one.misses || other.latest.at - one.latest.at);
  return { histories, stillMissed, everMissed, credits };
}

const NO_PROGRESS: Progress = { histories: [], stillMissed: [], everMissed: 0, credits: new Map() };

type ProgressOf = (pupilId: string) => Progress;

/**
 * What a pupil misses is taken from every game, since a question can be put right in one that does not count. Each
 * pupil's is worked out when it is first asked for.
 */
export const progressIn: (games: RecordedGame[]) => ProgressOf = addingUp<ProgressOf>(
  () => NO_PROGRESS,
  (before, games) => {
    const known = new Map<string, Progress>();
    return (pupilId) => entryIn(known, pupilId, () => withAnswers(before(pupilId), answersOf(games, pupilId)));
  },
);
