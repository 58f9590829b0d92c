import type { Actor, Context } from '../../../../../engine/game.js';
import type { Form } from '../../../../../lib/form.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { isRight, readResponse, solutionOf } from '../../../../../quiz/answering.js';
import type { Card } from '../../../../../quiz/dealing.js';
import { withRuling } from '../../../../../quiz/re-marking.js';
import type { Ruling } from '../../../../../quiz/ruling.js';
import { ableToAnswer } from '../../../../../school/rooms/attendance.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { type Contest, latestQuestion, latestSolution, tokenId } from '../../../rules/contest.js';
import { messages as triviaMessages } from '../../../rules/messages.js';
import {
  endEarly,
  enter,
  giveAnswer,
  judgeAgain,
  playTurn,
  stopTheClock,
  type TurnMove,
} from '../../../rules/turns.js';
import { messages } from './messages.js';
import { judgeOpening } from './opening.js';
import { moveForCaptain, withSpares } from './slow-captain.js';
import { hasSecondChance, spendSecondChance, withStarsEarned } from './stars.js';
import { isVoting, type Play } from './state.js';
import { captainOf, teamInTurn, withAllWhoPlayed, withCaptain, withNextCaptain, withPupils } from './teams.js';
import { teamResponses, voteOf, withVotes, yetToVote } from './votes.js';

/**
 * An `answer` is a pupil's vote while the vote is open, and the casting one after a tie. Any move may bring the
 * edition's `cards`, from which the spare questions are drawn.
 */
export type Move = (TurnMove | { kind: 'close'; step: number }) & { cards?: readonly Card[] };

/** The contest has entered a new phase, and the class follows it. */
function follow(before: Play, contest: Contest, pupils: Pupil[]): Play {
  const play = { ...before, contest, tied: [] };
  const { phase } = contest;
  if (phase.kind === 'over') return withAllWhoPlayed(play);
  if (phase.kind === 'verdict') return withCaptain(withStarsEarned(play, pupils), pupils);
  if (phase.kind === 'question' && play.brisk) return { ...play, brisk: { spares: [], isCaptainSlow: false } };
  return phase.kind === 'roll' && !phase.again ? withNextCaptain(play, pupils) : play;
}

function leaveVerdict(before: Play, pupils: Pupil[], context: Context): Play | Refusal {
  const { earned: _earned, isOpening, ...play } = before;
  const { contest } = play;
  if (isOpening && contest.phase.kind === 'verdict') {
    return withPupils({ ...play, contest: enter(contest, { kind: 'roll', again: false }, context) }, pupils, context);
  }
  const settled = hasSecondChance(before) ? spendSecondChance(contest) : contest;
  const next = playTurn(settled, { kind: 'continue', step: contest.step }, context);
  // The team may have emptied during its question.
  return next instanceof Refusal ? next : withPupils(follow(play, next, pupils), pupils, context);
}

function takeTurn(play: Play, move: TurnMove, pupils: Pupil[], context: Context): Play | Refusal {
  if (move.kind === 'continue') return leaveVerdict(play, pupils, context);
  const contest = playTurn(play.contest, move, context);
  return contest instanceof Refusal ? contest : follow(play, contest, pupils);
}

function withCaptainSlow(play: Play, isCaptainSlow: boolean): Play {
  return play.brisk ? { ...play, brisk: { ...play.brisk, isCaptainSlow } } : play;
}

/** The captain's time is up. Leaving a verdict to its clock is no fault, so it does not hurry the next move. */
export function playForCaptain(play: Play, pupils: Pupil[], context: Context): Play {
  const move = moveForCaptain(play, context.random);
  const next = takeTurn(withCaptainSlow(play, move.kind !== 'continue'), move, pupils, context);
  if (next instanceof Refusal) throw new Error(`A slow captain's ${move.kind} was refused`);
  return next;
}

function withSilenceCounted(play: Play, pupils: Pupil[], context: Context): Play {
  return isVoting(play) ? withVotes(play, yetToVote(play, ableToAnswer(pupils, context)), null) : play;
}

/** The team in turn answers what most of its members chose, and nothing if none of them voted. */
export function closeVote(before: Play, pupils: Pupil[], context: Context): Play {
  const play = withSilenceCounted(before, pupils, context);
  const { contest } = play;
  if (play.isOpening) return follow(play, judgeOpening(contest, pupils, context), pupils);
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

function judgeMove(play: Play, by: Actor, move: Move, pupils: Pupil[], context: Context): Play | Refusal {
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
  return takeTurn(withCaptainSlow(play, false), move, pupils, context);
}

export function playMove(play: Play, by: Actor, move: Move, pupils: Pupil[], context: Context): Play | Refusal {
  const next = judgeMove(play, by, move, pupils, context);
  if (next instanceof Refusal || next === play) return next;
  // The move that asks a question shows nothing of whether anyone is there to answer it.
  return next.contest.log.questions === play.contest.log.questions
    ? withSpares(next, move.cards ?? [], context.random)
    : next;
}

/** Each pupil's vote is marked again. A team's verdict stands, unless it is still on show and now turns out right. */
export function rule(before: Play, ruling: Ruling, pupils: Pupil[], context: Context): Play {
  const teams = before.contest.tokens.map((_, token) => tokenId(token));
  const log = withRuling(before.contest.log, ruling, teams);
  if (log === before.contest.log) return before;
  const contest = { ...before.contest, log };
  if (contest.phase.kind !== 'verdict' || latestQuestion(contest).key !== ruling.key) return { ...before, contest };
  const play = withStarsEarned({ ...before, contest }, pupils);
  if (play.isOpening) return play;
  const [response] = teamResponses(play, teamInTurn(play, pupils));
  if (response === undefined || isRight(latestSolution(contest))) return play;
  const isNowRight = isRight(solutionOf(latestQuestion(contest), response));
  return isNowRight ? follow(play, judgeAgain(play.contest, response, context), pupils) : play;
}

/** A question that is cut short counts for each pupil, but not for the team. */
export function endNow(play: Play, pupils: Pupil[], context: Context): Play {
  const counted = withSilenceCounted(play, pupils, context);
  return follow(counted, endEarly(counted.contest, context), pupils);
}
