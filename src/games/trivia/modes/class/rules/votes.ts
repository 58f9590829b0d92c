import {
  type Answer,
  answersBy,
  answersTo,
  answerTo,
  pollOf,
  type Score,
  scoreOf,
  withAnswer,
} from '../../../../../quiz/answer-log.js';
import { isRight } from '../../../../../quiz/answering.js';
import type { Response } from '../../../../../quiz/kinds/kind.js';
import { idsOf, type Pupil } from '../../../../../school/rooms/room.js';
import { latest } from '../../../rules/contest.js';
import { closedQuestions, type Play } from './state.js';
/** A pupil's answer to the latest question. Undefined if they have not voted and have not been counted as silent. */
export function voteOf({ contest }: Play, pupilId: string): Answer | undefined {
  return answerTo(contest.log, pupilId, latest(contest));
}

export function withVotes(play: Play, pupilIds: string[], response: Response | null): Play {
  const { contest } = play;
  return { ...play, contest: { ...contest, log: withAnswer(contest.log, pupilIds, latest(contest), response) } };
}

export function yetToVote(play: Play, pupils: Pupil[]): string[] {
  return idsOf(pupils).filter((id) => !voteOf(play, id));
}

/**
 * What a team answers: nothing if none of it voted, and more than one option in a tie. Without options to count, it is
 * right if most of its voters are.
 */
export function teamResponses({ contest }: Play, team: Pupil[]): Response[] {
  const { byOption, right, asked } = pollOf(contest.log, idsOf(team), latest(contest));
  if (asked > 0 && byOption.length > 0) {
    return byOption.flatMap((count, option) => (count === Math.max(...byOption) ? option : []));
  }
  const spoken = answersTo(contest.log, idsOf(team), latest(contest)).find(
    (answer) => isRight(answer) === right * 2 > asked,
  );
  return spoken && spoken.response !== null ? [spoken.response] : [];
}

export function pupilScore(play: Play, pupilId: string): Score {
  const closed = closedQuestions(play);
  return scoreOf(answersBy(play.contest.log, pupilId).filter(({ question }) => question < closed));
}
