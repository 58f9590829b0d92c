import type { Context } from '../../../../../engine/game.js';
import type { Card } from '../../../../../quiz/dealing.js';
import type { ClassRules, GameReport, TeamResult } from '../../../../../school/rooms/class-game.js';
import { idsOf, type Pupil } from '../../../../../school/rooms/room.js';
import { FEWEST_TOKENS, MOST_TOKENS, newContest, type Terms } from '../../../rules/contest.js';
import { standingsOf } from '../../../rules/contest-view.js';
import { deadlineOf } from '../../../rules/turns.js';
import { messages } from './messages.js';
import { withAnswerLog } from './migrations.js';
import { closeIfAllVoted, closeVote, endNow, type Move, playForCaptain, playMove, rule } from './moves.js';
import { withOpening } from './opening.js';
import { captainsDeadline, withSpares } from './slow-captain.js';
import { closedQuestions, type Play, playSchema } from './state.js';
import { withAllWhoPlayed, withPupils } from './teams.js';
import { type View, viewPlay } from './view.js';
import { pupilScore } from './votes.js';

const MINUTE_MS = 60_000;

export interface Setup {
  terms: Terms;
  /** Null plays until a team wins or the teacher ends it. */
  minutes: number | null;
  /** The edition's cards, for a brisk game: one that moves for a slow captain. */
  briskWith?: readonly Card[] | undefined;
  /** The same cards, for a game that opens with a question for every team. */
  opensWith?: readonly Card[] | undefined;
}

function start({ terms, minutes, briskWith, opensWith }: Setup, pupils: Pupil[], context: Context): Play {
  const contest = newContest(terms, MOST_TOKENS, context.now);
  const tokens = contest.tokens.map((token, team) => ({ ...token, retired: team >= FEWEST_TOKENS, stars: 0 }));
  const bell = minutes === null ? null : { at: context.now + minutes * MINUTE_MS, minutesLeft: minutes };
  const captains = tokens.map(() => -1);
  const play = withPupils({ contest: { ...contest, tokens }, voters: [], captains, tied: [], bell }, pupils, context);
  const paced = briskWith ? { ...play, brisk: { spares: [], isCaptainSlow: false } } : play;
  if (pupils.length === 0) return paced;
  return opensWith ? withOpening(paced, opensWith, context) : withSpares(paced, briskWith ?? [], context.random);
}

function isOver({ contest }: Play): boolean {
  return contest.phase.kind === 'over';
}

function dueAt(play: Play): number | null {
  const { bell, contest } = play;
  const nextMinute = bell && bell.at - (bell.minutesLeft - 1) * MINUTE_MS;
  const times = [deadlineOf(contest), captainsDeadline(play), nextMinute].filter((time) => time !== null);
  return isOver(play) || times.length === 0 ? null : Math.min(...times);
}

/** Only the earliest of what is due, so that a vote that closed before the bell still counts. */
function expire(play: Play, pupils: Pupil[], context: Context): Play {
  const { bell, contest } = play;
  if (dueAt(play) === captainsDeadline(play)) return playForCaptain(play, pupils, context);
  if (!bell || dueAt(play) === deadlineOf(contest)) return closeVote(play, pupils, context);
  if (bell.minutesLeft === 1) return endNow(play, pupils, context);
  return { ...play, bell: { ...bell, minutesLeft: bell.minutesLeft - 1 } };
}

function teamResults(play: Play, participants: Pupil[]): TeamResult[] {
  return standingsOf(withAllWhoPlayed(play).contest)
    .filter(({ token }) => !token.retired)
    .map(({ index, token, won }) => ({
      team: index,
      pupilIds: idsOf(participants.filter(({ team }) => team === index)),
      score: messages.say('wedgesWon', { count: token.wedges.length }),
      hasWon: won,
    }));
}

function report(play: Play, participants: Pupil[]): GameReport {
  const { log } = play.contest;
  return {
    log: { ...log, questions: log.questions.slice(0, closedQuestions(play)) },
    scores: Object.fromEntries(play.voters.map((id) => [id, messages.say('score', pupilScore(play, id))])),
    isListedByQuestion: true,
    stillAsked: log.questions.slice(closedQuestions(play)),
    teams: teamResults(play, participants),
  };
}

export const classTrivia: ClassRules<Setup, Play, Move, View> = {
  id: 'trivia-class',
  schema: playSchema,
  migrations: [withAnswerLog],
  start,
  play: playMove,
  view: viewPlay,
  rule,
  pupilsChanged: (play: Play, pupils: Pupil[], context: Context): Play =>
    closeIfAllVoted(withPupils(play, pupils, context), pupils, context),
  end: endNow,
  isOver,
  clock: { dueAt, expire },
  report,
};
