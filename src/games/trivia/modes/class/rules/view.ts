import type { Actor } from '../../../../../engine/game.js';
import { answerTo, type Poll, responseTo, type Score } from '../../../../../quiz/answer-log.js';
import type { Response } from '../../../../../quiz/kinds/kind.js';
import { forClass } from '../../../../../quiz/parts.js';
import { type ClassAnswers, countOf, type Review, reviewIn } from '../../../../../quiz/tally.js';
import { idsOf, type Pupil } from '../../../../../school/rooms/room.js';
import { latest } from '../../../rules/contest.js';
import { type ContestView, viewContest } from '../../../rules/contest-view.js';
import { captainsTime } from './slow-captain.js';
import { hasSecondChance } from './stars.js';
import { isVoting, type Play } from './state.js';
import { captainOf } from './teams.js';
import { pupilScore, voteOf, yetToVote } from './votes.js';

const MOST_NAMED = 18;

/** A pupil as the teacher sees them. It does not say what they chose, since that screen may be mirrored. */
export interface Row extends Pupil {
  score: Score;
  hasVoted: boolean;
  /** They let the question before this one go by. */
  wasSilent: boolean;
}

export interface View {
  contest: ContestView;
  captain: Pupil | null;
  /** How long the captain has for the move that is due, from the contest's `since`. */
  captainsTime: number | null;
  /** The pupils of each team, once the game is over. */
  members: Pupil[][] | null;
  tied: number[];
  isOpening: boolean;
  earned: NonNullable<Play['earned']>;
  hasSecondChance: boolean;
  /** The whole class's, once the answer is out. */
  poll: Poll | null;
  classAnswers: ClassAnswers | null;
  /** For the teacher alone. */
  review: Review | null;
  /** For a pupil. `vote` is undefined until they vote or are counted as silent. A classmate's vote changes nothing here. */
  own: { team: number | null; isCaptain: boolean; vote: Response | null | undefined; score: Score } | null;
  /** For the teacher and the projector. */
  front: { voted: number; present: number; minutesLeft: number | null } | null;
  /** For the teacher. */
  rows: Row[] | null;
}

function rowOf(play: Play, pupil: Pupil): Row {
  const { personId } = pupil;
  const { log } = play.contest;
  return {
    ...pupil,
    score: pupilScore(play, personId),
    hasVoted: responseTo(log, personId, latest(play.contest)) !== null,
    wasSilent: answerTo(log, personId, latest(play.contest) - 1)?.response === null,
  };
}

/** A screen has room for the names of one class's team. */
function membersOf(pupils: Pupil[], team: number): Pupil[] {
  const members = pupils.filter((pupil) => pupil.team === team);
  return members.length > MOST_NAMED ? [] : members;
}

/** A team's answer is the one that a member typed, so it is no more public than theirs. */
function withAnswerForClass(contest: ContestView): ContestView {
  const { phase } = contest;
  if ((phase.kind !== 'verdict' && phase.kind !== 'over') || !phase.answered) return contest;
  const response = forClass(phase.answered.question, phase.answered.response, true);
  return { ...contest, phase: { ...phase, answered: { ...phase.answered, response } } };
}

export function viewPlay(play: Play, { id, role }: Actor, pupils: Pupil[]): View {
  const captain = captainOf(play, pupils) ?? null;
  const { contest, tied } = play;
  const count = contest.phase.kind === 'verdict' ? countOf(contest.log, pupils, latest(contest), null) : null;
  const common = {
    contest: withAnswerForClass(viewContest(contest)),
    captain,
    captainsTime: captainsTime(play),
    members: contest.phase.kind === 'over' ? contest.tokens.map((_, team) => membersOf(pupils, team)) : null,
    tied,
    isOpening: play.isOpening ?? false,
    earned: play.earned ?? { stars: [], wedges: [] },
    hasSecondChance: hasSecondChance(play),
    poll: count?.poll ?? null,
    classAnswers: count?.classAnswers ?? null,
    review: count && role === 'host' ? reviewIn(contest.log, idsOf(pupils), latest(contest)) : null,
  };
  if (role === 'player') {
    const team = pupils.find(({ personId }) => personId === id)?.team ?? null;
    const own = {
      team,
      isCaptain: captain?.personId === id,
      vote: voteOf(play, id)?.response,
      score: pupilScore(play, id),
    };
    return { ...common, own, front: null, rows: null };
  }
  const voted = isVoting(play) ? pupils.length - yetToVote(play, pupils).length : 0;
  return {
    ...common,
    own: null,
    front: { voted, present: pupils.length, minutesLeft: play.bell?.minutesLeft ?? null },
    rows: role === 'host' ? pupils.map((pupil) => rowOf(play, pupil)) : null,
  };
}
