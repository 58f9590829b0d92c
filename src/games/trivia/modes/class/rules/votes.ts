import { itemAt } from '../../../../../lib/lists.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { type Play, pastRounds, type Round } from './state.js';

/** Any other character is the digit of an option. */
const NOT_ASKED = '.';
const UNANSWERED = '?';

/** An option; null for a pupil who was asked and gave none; undefined for one who has not voted and was not counted. */
export type Vote = number | null | undefined;

export function voteAt(round: Round | undefined, voter: number): Vote {
  const mark = round?.votes[voter] ?? NOT_ASKED;
  return mark === NOT_ASKED ? undefined : mark === UNANSWERED ? null : Number(mark);
}

/** In the latest round. */
export function voteOf({ rounds, voters }: Play, pupilId: string): Vote {
  return voteAt(rounds.at(-1), voters.indexOf(pupilId));
}

export function withVotes(play: Play, pupilIds: string[], option: number | null): Play {
  const round = itemAt(play.rounds, play.rounds.length - 1);
  const cast = option === null ? UNANSWERED : String(option);
  const marks = play.voters.map((id, voter) => (pupilIds.includes(id) ? cast : (round.votes[voter] ?? NOT_ASKED)));
  return { ...play, rounds: play.rounds.with(-1, { ...round, votes: marks.join('') }) };
}

export function yetToVote(play: Play, pupils: Pupil[]): string[] {
  return pupils.map(({ personId }) => personId).filter((id) => voteOf(play, id) === undefined);
}

/** How many of these pupils chose each option of the latest round. */
export function countVotes(play: Play, pupils: Pupil[]): number[] {
  const votes = pupils.map(({ personId }) => voteOf(play, personId));
  return (play.rounds.at(-1)?.dealt.options ?? []).map((_, option) => votes.filter((vote) => vote === option).length);
}

export interface Tally {
  right: number;
  asked: number;
}

export function tallyOf(play: Play, pupilId: string): Tally {
  const voter = play.voters.indexOf(pupilId);
  const asked = pastRounds(play).filter((round) => voteAt(round, voter) !== undefined);
  return { right: asked.filter((round) => voteAt(round, voter) === round.dealt.right).length, asked: asked.length };
}
