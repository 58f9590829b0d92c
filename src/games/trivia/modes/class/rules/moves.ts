import type { Actor, Context } from '../../../../../engine/game.js';
import type { Form } from '../../../../../lib/form.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { isRight, readResponse, solutionOf } from '../../../../../quiz/answering.js';
import { withRuling } from '../../../../../quiz/re-marking.js';
import type { Ruling } from '../../../../../quiz/ruling.js';
import { ableToAnswer } from '../../../../../school/rooms/attendance.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { type Contest, latestQuestion, latestSolution, tokenId } from '../../../rules/contest.js';
import { messages as triviaMessages } from '../../../rules/messages.js';
import { endEarly, giveAnswer, judgeAgain, playTurn, stopTheClock, type TurnMove } from '../../../rules/turns.js';
import { messages } from './messages.js';
import { isVoting, type Play } from './state.js';
import { captainOf, teamInTurn, withAllWhoPlayed, withNextCaptain, withPupils } from './teams.js';
import { teamResponses, voteOf, withVotes, yetToVote } from './votes.js';

/** An `answer` is a pupil's vote while the vote is open, and the casting one after a tie. */
export type Move = TurnMove | { kind: 'close'; step: number };

/** The contest has entered a new phase, and the class follows it. */
function follow(before: Play, contest: Contest, pupils: Pupil[]): Play {
  const play = { ...before, contest, tied: [] };
  const { phase } = contest;
  if (phase.kind === 'over') return withAllWhoPlayed(play);
  return phase.kind === 'roll' && !phase.again ? withNextCaptain(play, pupils) : play;
}

function takeTurn(play: Play, move: TurnMove, pupils: Pupil[], context: Context): Play | Refusal {
  const contest = playTurn(play.contest, move, context);
  if (contest instanceof Refusal) return contest;
  const next = follow(play, contest, pupils);
  // The team may have emptied during its question.
  return move.kind === 'continue' ? withPupils(next, pupils, context) : next;
}

function withSilenceCounted(play: Play, pupils: Pupil[], context: Context): Play {
  return isVoting(play) ? withVotes(play, yetToVote(play, ableToAnswer(pupils, context)), null) : play;
}

/** The team in turn answers what most of its members chose, and nothing if none of them voted. */
export function closeVote(before: Play, pupils: Pupil[], context: Context): Play {
  const play = withSilenceCounted(before, pupils, context);
  const { contest } = play;
  const leading = teamResponses(play, teamInTurn(play, pupils));
  if (leading.length > 1) return { ...play, tied: leading.map(Number), contest: stopTheClock(contest, context) };
  return follow(play, giveAnswer(contest, leading[0] ?? null, context), pupils);
}

export function closeIfAllVoted(play: Play, pupils: Pupil[], context: Context): Play {
  const isComplete = isVoting(play) && pupils.length > 0 && yetToVote(play, pupils).length === 0;
  return isComplete ? closeVote(play, pupils, context) : play;
}

function vote(play: Play, by: Actor, form: Form): Play | Refusal {
  if (by.role !== 'player') return new Refusal(messages.say('pupilsOnly'));
  const response = readResponse(latestQuestion(play.contest), form, 'numbers');
  if (response instanceof Refusal) return response;
  const earlier = voteOf(play, by.id);
  if (!earlier) return withVotes(play, [by.id], response);
  return String(earlier.response) === String(response) ? play : new Refusal(messages.say('alreadyAnswered'));
}

function isAmongTied({ tied, contest }: Play, form: Form): boolean {
  return tied.some((option) => option === readResponse(latestQuestion(contest), form, 'numbers'));
}

export function playMove(play: Play, by: Actor, move: Move, pupils: Pupil[], context: Context): Play | Refusal {
  if (move.step !== play.contest.step) {
    const isLate = move.kind === 'answer' && by.role === 'player' && voteOf(play, by.id)?.response === null;
    return new Refusal(triviaMessages.say(isLate ? 'tooLate' : 'movedOn'));
  }
  if (move.kind === 'close') {
    if (by.role !== 'host') return new Refusal(messages.say('teacherOnly'));
    return isVoting(play) ? closeVote(play, pupils, context) : new Refusal(triviaMessages.say('movedOn'));
  }
  if (move.kind === 'answer' && isVoting(play)) {
    const voted = vote(play, by, move.form);
    return voted instanceof Refusal ? voted : closeIfAllVoted(voted, pupils, context);
  }
  if (by.role !== 'host' && by.id !== captainOf(play, pupils)?.personId)
    return new Refusal(messages.say('captainOnly'));
  if (move.kind === 'answer' && !isAmongTied(play, move.form)) return new Refusal(triviaMessages.say('notOnOffer'));
  return takeTurn(play, move, pupils, context);
}

/** Each pupil's vote is marked again. A team's verdict stands, unless it is still on show and now turns out right. */
export function rule(before: Play, ruling: Ruling, pupils: Pupil[], context: Context): Play {
  const teams = before.contest.tokens.map((_, token) => tokenId(token));
  const log = withRuling(before.contest.log, ruling, teams);
  if (log === before.contest.log) return before;
  const contest = { ...before.contest, log };
  const play = { ...before, contest };
  if (contest.phase.kind !== 'verdict' || latestQuestion(contest).key !== ruling.key) return play;
  const [response] = teamResponses(play, teamInTurn(play, pupils));
  if (response === undefined || isRight(latestSolution(contest))) return play;
  const isNowRight = isRight(solutionOf(latestQuestion(contest), response));
  return isNowRight ? follow(play, judgeAgain(contest, response, context), pupils) : play;
}

/** A question that is cut short counts for each pupil, but not for the team. */
export function endNow(play: Play, pupils: Pupil[], context: Context): Play {
  const counted = withSilenceCounted(play, pupils, context);
  return follow(counted, endEarly(counted.contest, context), pupils);
}
