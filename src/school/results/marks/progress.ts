import { memoised } from '../../../lib/memoised.js';
import { type Outcome, outcomeOf } from '../../../quiz/answer-log.js';
import { answersOf, type RecordedAnswer, type RecordedGame } from '../../rooms/records.js';
import { entryIn } from '../counts.js';
import { isCounted, meanOf, type Share } from './markbook.js';

/** A trend needs this many marks or answers on each side, or one lucky guess would make it. */
const FEWEST_MARKS = 2;
const FEWEST_ANSWERS = 3;

/** A question that a pupil has missed at least once. */
export interface MissedQuestion {
  /** Oldest first. */
  outcomes: Outcome[];
  lastMiss: RecordedAnswer;
}

/** The earlier half of something against the later half. */
export interface Change {
  before: number;
  lately: number;
}

export interface Progress {
  /** Those whose latest answer was not right: the most often missed first, then the latest. */
  stillMissed: MissedQuestion[];
  putRight: number;
  /** By category, as `categoriesOf` names them. */
  changes: Map<string, Change | null>;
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

function workOut(answers: RecordedAnswer[]): Progress {
  const histories = new Map<string, { outcomes: Outcome[]; lastMiss?: RecordedAnswer }>();
  const credits = new Map<string, number[]>();
  for (const answer of answers) {
    const { game, question, credit } = answer;
    const history = entryIn(histories, question.key, () => ({ outcomes: [] }));
    history.outcomes.push(outcomeOf(answer));
    if (outcomeOf(answer) !== 'right') history.lastMiss = answer;
    if (isCounted(game)) entryIn(credits, question.category || (game.topic ?? ''), (): number[] => []).push(credit);
  }
  const missed = [...histories.values()].flatMap(({ outcomes, lastMiss }) => (lastMiss ? { outcomes, lastMiss } : []));
  const missesIn = ({ outcomes }: MissedQuestion): number => outcomes.filter((one) => one !== 'right').length;
  const stillMissed = missed
    .filter(({ outcomes }) => outcomes.at(-1) !== 'right')
    .sort((one, other) => missesIn(other) - missesIn(one) || other.lastMiss.at - one.lastMiss.at);
  const changes = new Map([...credits].map(([name, all]) => [name, changeIn(all, FEWEST_ANSWERS)]));
  return { stillMissed, putRight: missed.length - stillMissed.length, changes };
}

const progressByPupil: (games: RecordedGame[]) => Map<string, Progress> = memoised(() => new Map());

/** What a pupil misses is taken from every game, since a question can be put right in one that does not count. */
export function progressOf(games: RecordedGame[], pupilId: string): Progress {
  return entryIn(progressByPupil(games), pupilId, () => workOut(answersOf(games, pupilId)));
}
