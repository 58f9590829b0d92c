import * as z from 'zod';
import type { Context } from '../../../../../engine/game.js';
import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import { itemAt, total } from '../../../../../lib/lists.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { newLog } from '../../../../../quiz/answer-log.js';
import { rightResponse } from '../../../../../quiz/answering.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import {
  askTeam,
  isClosed,
  playQuestion,
  type QuestionMove,
  type TeamQuestion,
  type TeamQuestionView,
  teamQuestionSchema,
  viewTeamQuestion,
} from '../../../../../quiz/team-question.js';
import type { Position, Standing, TeamRules } from '../../../../../school/rooms/one-screen/team-rules.js';
import {
  type Asked,
  type Contest,
  contestSchema,
  latestQuestion,
  newContest,
  type Terms,
} from '../../../rules/contest.js';
import { type ContestView, standingsOf, viewContest } from '../../../rules/contest-view.js';
import { messages as gameMessages } from '../../../rules/messages.js';
import { giveAnswer, playTurn, type TurnMove } from '../../../rules/turns.js';
import { messages } from './messages.js';

/** The contest waits at its question until the teams have finished with it and the teacher goes on. */
const playSchema = z.object({
  contest: contestSchema,
  question: teamQuestionSchema.nullable(),
  /** The contest as the closed question leaves it. */
  settled: contestSchema.nullable(),
});
export type Play = z.infer<typeof playSchema>;
type Table = Position<Terms, Play>;

export type Move = QuestionMove | { kind: 'continue' } | TurnMove;

export interface View {
  /** Its tokens already hold what a closed question has won. */
  contest: ContestView;
  question: TeamQuestionView | null;
  winsWedge: boolean;
}

/** The team that takes a missed question wins its wedge too, but must win its last one in a turn of its own. */
function withRebound(contest: Contest, team: number, { category, stake }: Asked): Contest {
  const { tokens, terms } = contest;
  const token = itemAt(tokens, team);
  const isOnOffer = terms.length === 'short' || stake === 'wedge';
  const wins = isOnOffer && !token.wedges.includes(category) && token.wedges.length < terms.categories.length - 1;
  const right = token.right.with(category, itemAt(token.right, category) + 1);
  const wedges = wins ? [...token.wedges, category] : token.wedges;
  return { ...contest, tokens: tokens.with(team, { ...token, right, wedges }) };
}

function settle(contest: Contest, asked: Asked, { phase, team }: TeamQuestion, context: Context): Contest {
  const isOwn = phase === 'won' && team === contest.turn;
  const judged = giveAnswer(contest, isOwn ? rightResponse(latestQuestion(contest)) : null, context);
  return phase === 'won' && !isOwn ? withRebound(judged, team, asked) : judged;
}

/** No pupil is marked, so the log of past questions is dropped. */
function goOn(settled: Contest, context: Context): Play | Refusal {
  if (settled.phase.kind === 'over') return { contest: settled, question: null, settled: null };
  const contest = playTurn(settled, { kind: 'continue', step: settled.step }, context);
  return contest instanceof Refusal
    ? contest
    : { contest: { ...contest, log: newLog() }, question: null, settled: null };
}

function playMove({ play, teams }: Table, move: Move, context: Context): Play | Refusal {
  const { contest, question, settled } = play;
  if (move.kind === 'roll' || move.kind === 'move' || move.kind === 'category') {
    const next = playTurn(contest, { ...move, step: contest.step }, context);
    if (next instanceof Refusal) return next;
    return { contest: next, question: next.phase.kind === 'question' ? askTeam(next.turn) : null, settled: null };
  }
  if (move.kind === 'continue') return settled ? goOn(settled, context) : new Refusal(gameMessages.say('movedOn'));
  if (!question || contest.phase.kind !== 'question') return new Refusal(gameMessages.say('movedOn'));
  const played = playQuestion(question, move, { dealt: latestQuestion(contest), teams }, 'numbers');
  if (played instanceof Refusal) return played;
  return {
    contest,
    question: played,
    settled: isClosed(played) ? settle(contest, contest.phase.asked, played, context) : null,
  };
}

function view({ play: { contest, question, settled }, teams }: Table): View {
  const { tokens } = settled ?? contest;
  const countWedges = (of: Contest['tokens']): number => total(of.map(({ wedges }) => wedges.length));
  return {
    contest: { ...viewContest(contest), tokens },
    question: question && viewTeamQuestion(question, { dealt: latestQuestion(contest), teams }),
    winsWedge: countWedges(tokens) > countWedges(contest.tokens),
  };
}

function standing({ play: { contest, question, settled } }: Table): Standing {
  const now = settled ?? contest;
  const places = standingsOf(now).sort((one, other) => one.index - other.index);
  return {
    turn: question?.team ?? contest.turn,
    points: now.tokens.map(({ wedges }) => wedges.length),
    merits: places.map(({ token, place }) => (total(token.right) > 0 ? places.length + 1 - place : 0)),
  };
}

export const teamTrivia: TeamRules<Terms, Play, Move, View> = {
  id: 'trivia-one-screen',
  termsSchema: contestSchema.shape.terms,
  playSchema,
  start: (terms: Terms, teams: number, { now }: Context): Play => ({
    contest: newContest(terms, teams, now),
    question: null,
    settled: null,
  }),
  play: playMove,
  view,
  standing,
  score: (count: number): Phrase => messages.say('wedgeCount', { count }),
  isOver: ({ play }: Table): boolean => play.contest.phase.kind === 'over',
  stillAsked: ({ play }: Table): Dealt[] => (play.question ? [latestQuestion(play.contest)] : []),
  timeUp: ({ question }: Play): Move | null => (question?.phase === 'open' ? { kind: 'timeUp' } : null),
};
