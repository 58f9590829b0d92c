import type { Actor } from '../../../../../engine/game.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { type ContestView, viewContest } from '../../../rules/contest-view.js';
import { isVoting, type Play } from './state.js';
import { captainOf } from './teams.js';
import { countVotes, type Tally, tallyOf, type Vote, voteAt, voteOf, yetToVote } from './votes.js';

/** A pupil as the teacher sees them. It does not say what they chose, since that screen may be mirrored. */
export interface Row extends Pupil {
  tally: Tally;
  hasVoted: boolean;
  /** They let the question before this one go by. */
  wasSilent: boolean;
}

export interface View {
  contest: ContestView;
  captain: Pupil | null;
  tied: number[];
  /** How the class voted on each option, once the answer is out. */
  counts: number[] | null;
  /** For a pupil. Nothing in their view changes when a classmate votes. */
  own: { team: number | null; isCaptain: boolean; vote: Vote; tally: Tally } | null;
  /** For the teacher and the projector. */
  front: { voted: number; present: number; minutesLeft: number | null } | null;
  /** For the teacher. */
  rows: Row[] | null;
}

function rowOf(play: Play, pupil: Pupil): Row {
  const { personId } = pupil;
  return {
    ...pupil,
    tally: tallyOf(play, personId),
    hasVoted: typeof voteOf(play, personId) === 'number',
    wasSilent: voteAt(play.rounds.at(-2), play.voters.indexOf(personId)) === null,
  };
}

export function viewPlay(play: Play, { id, role }: Actor, pupils: Pupil[]): View {
  const captain = captainOf(play, pupils) ?? null;
  const counts = play.contest.phase.kind === 'verdict' ? countVotes(play, pupils) : null;
  const common = { contest: viewContest(play.contest), captain, tied: play.tied, counts };
  if (role === 'player') {
    const team = pupils.find(({ personId }) => personId === id)?.team ?? null;
    const own = { team, isCaptain: captain?.personId === id, vote: voteOf(play, id), tally: tallyOf(play, id) };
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
