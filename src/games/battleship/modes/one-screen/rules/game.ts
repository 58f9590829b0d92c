import * as z from 'zod';
import type { Context } from '../../../../../engine/game.js';
import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import { itemAt, range } from '../../../../../lib/lists.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { type Dealt, dealtSchema } from '../../../../../quiz/kinds/index.js';
import { messages as quizMessages } from '../../../../../quiz/messages.js';
import {
  type Asking,
  askTeam,
  isClosed,
  playQuestion,
  type QuestionMove,
  type TeamQuestionView,
  teamQuestionSchema,
  viewTeamQuestion,
} from '../../../../../quiz/team-question.js';
import type { Position, Standing, TeamRules } from '../../../../../school/rooms/one-screen/team-rules.js';
import { playDuel } from '../../../rules/duel/moves.js';
import { type Duel, duelSchema, newDuel } from '../../../rules/duel/state.js';
import { type BoardView, viewDuel } from '../../../rules/duel/view.js';
import { randomFleet } from '../../../rules/fleets.js';
import type { Point, Space } from '../../../rules/space.js';
import { messages } from './messages.js';

export const POINTS = { water: 0, repeated: 0, hit: 1, sunk: 3 };

/** With no questions, shots are free. */
const termsSchema = z.object({ space: duelSchema.shape.space, questions: z.array(dealtSchema), language: z.string() });
export type Terms = z.infer<typeof termsSchema>;

const playSchema = z.object({
  /** Every team fires from side 0, at a fleet that never fires back. */
  duel: duelSchema,
  /** How many goes there have been. They go round the teams, whoever ends up firing. */
  round: z.int(),
  /** The team at the guns, or that was last. */
  gunner: z.int(),
  question: teamQuestionSchema.nullable(),
  points: z.array(z.int()),
  /** `fired` holds the last shot on show until the teacher goes on. */
  phase: z.enum(['asking', 'aiming', 'fired', 'over']),
});
export type Play = z.infer<typeof playSchema>;
type Hunt = Position<Terms, Play>;

export type Move = QuestionMove | { kind: 'continue' } | { kind: 'fire'; target: Point };

export interface View extends Pick<Terms, 'space' | 'language'>, Pick<Play, 'phase' | 'gunner' | 'round'> {
  board: BoardView;
  shots: number;
  isSunk: boolean;
  hasQuestions: boolean;
  question: TeamQuestionView | null;
}

function askingOf({ terms: { questions }, teams, play }: Hunt): Asking {
  return { dealt: itemAt(questions, play.round % questions.length), teams };
}

function beginRound({ terms, teams, play }: Hunt, round: number): Play {
  const team = round % teams;
  if (terms.questions.length === 0) return { ...play, round, gunner: team, phase: 'aiming' };
  return { ...play, round, question: askTeam(team), phase: 'asking' };
}

function targetOf(duel: Duel): BoardView {
  return viewDuel(duel, null, false).boards[1];
}

/** A team fires until it finds water. */
function fire(hunt: Hunt, target: Point, { random }: Context): Play | Refusal {
  const { play, terms } = hunt;
  const { gunner, points } = play;
  const duel = playDuel({ ...play.duel, turn: 0 }, 0, { kind: 'fire', target }, random);
  if (duel instanceof Refusal) return duel;
  const won = POINTS[targetOf(duel).lastShot?.result ?? 'water'];
  const fired = { ...play, duel, points: points.with(gunner, itemAt(points, gunner) + won) };
  if (won > 0 && !duel.ending) return fired;
  const waits = duel.ending || terms.questions.length > 0;
  return waits ? { ...fired, phase: 'fired' } : beginRound({ ...hunt, play: fired }, play.round + 1);
}

function goOn(hunt: Hunt): Play | null {
  const { play } = hunt;
  const { question, duel, phase } = play;
  if (duel.ending) return { ...play, phase: 'over' };
  if (question?.phase === 'won') return { ...play, question: null, gunner: question.team, phase: 'aiming' };
  return phase === 'fired' || (question && isClosed(question)) ? beginRound(hunt, play.round + 1) : null;
}

function playMove(hunt: Hunt, move: Move, context: Context): Play | Refusal {
  const { play } = hunt;
  const notNow = new Refusal(quizMessages.say('notNow'));
  if (move.kind === 'fire') return play.phase === 'aiming' ? fire(hunt, move.target, context) : notNow;
  if (move.kind === 'continue') return goOn(hunt) ?? notNow;
  const question = play.question ? playQuestion(play.question, move, askingOf(hunt), 'numbers') : notNow;
  return question instanceof Refusal ? question : { ...play, question };
}

function hideFleet(space: Space, { random }: Context): Duel {
  return { ...newDuel(space), fleets: [[], randomFleet(space, random)], ready: [true, true] };
}

export const fleetHunt: TeamRules<Terms, Play, Move, View> = {
  id: 'battleship-one-screen',
  termsSchema,
  playSchema,
  start(terms: Terms, teams: number, context: Context): Play {
    const [duel, points] = [hideFleet(terms.space, context), range(teams).map(() => 0)];
    return beginRound(
      { terms, teams, play: { duel, round: 0, gunner: 0, question: null, points, phase: 'aiming' } },
      0,
    );
  },
  play: playMove,
  view(hunt: Hunt): View {
    const { space, language } = hunt.terms;
    const { duel, phase, gunner, round, question } = hunt.play;
    return {
      space,
      language,
      phase,
      gunner,
      round,
      board: targetOf(duel),
      shots: duel.shots.length,
      isSunk: duel.ending !== null,
      hasQuestions: hunt.terms.questions.length > 0,
      question: question && viewTeamQuestion(question, askingOf(hunt)),
    };
  },
  stillAsked: ({ terms }: Hunt): Dealt[] => terms.questions,
  standing: ({ play }: Hunt): Standing => ({ turn: play.question?.team ?? play.gunner, points: play.points }),
  score: (count: number): Phrase => messages.say('points', { count }),
  isOver: ({ play }: Hunt): boolean => play.phase === 'over',
};
