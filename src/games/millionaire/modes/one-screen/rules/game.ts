import * as z from 'zod';
import type { Context } from '../../../../../engine/game.js';
import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import { formatEuros } from '../../../../../lib/i18n/format.js';
import { itemAt, range, total } from '../../../../../lib/lists.js';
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
  wasPassed,
} from '../../../../../quiz/team-question.js';
import type { Position, Standing, TeamRules } from '../../../../../school/rooms/one-screen/team-rules.js';
import { prizeAt, RUNGS } from '../../../rules/ladder.js';
import {
  type Availability,
  availabilityOf,
  type Hints,
  hintsOn,
  type Lifeline,
  type Lifelines,
  lifelinesSchema,
  spendLifeline,
  UNUSED,
} from '../../../rules/lifelines.js';

const termsSchema = z.object({ questions: z.array(dealtSchema), language: z.string(), hasLifelines: z.boolean() });
export type Terms = z.infer<typeof termsSchema>;

const playSchema = z.object({
  /** The question on show, from 1. It goes past the last one when the game is over. */
  number: z.int(),
  question: teamQuestionSchema,
  /** By team. */
  euros: z.array(z.int()),
  lifelines: z.array(lifelinesSchema),
});
export type Play = z.infer<typeof playSchema>;
type Studio = Position<Terms, Play>;

export type Move = QuestionMove | { kind: 'continue' } | { kind: 'lifeline'; lifeline: Lifeline };

export interface View {
  language: string;
  number: number;
  count: number;
  rung: number;
  rungs: number;
  prize: number;
  /** What a class that got every question right would win. */
  most: number;
  question: TeamQuestionView;
  hints: Hints;
  hasLifelines: boolean;
  lifelines: Record<Lifeline, Availability>;
}

/**
 * Every team plays one question for each rung. Questions that do not share out evenly come first, where they are worth
 * least, and a game of more rounds than rungs stays longer on each.
 */
function rungOf({ terms: { questions }, teams }: Studio, number: number): number {
  const rounds = Math.ceil(questions.length / teams);
  const round = rounds - Math.floor((questions.length - number) / teams);
  return Math.ceil((round * Math.min(rounds, RUNGS)) / rounds);
}

function numberOnShow({ terms, play }: Studio): number {
  return Math.min(play.number, terms.questions.length);
}

/** A question that was passed on pays half. */
function prizeOf(studio: Studio): number {
  return prizeAt(rungOf(studio, numberOnShow(studio))) / (wasPassed(studio.play.question) ? 2 : 1);
}

/** Only the team that is asked first may use its lifelines. What they said stays on show for the others. */
function lifelinesInPlay(studio: Studio): Lifelines {
  return itemAt(studio.play.lifelines, (numberOnShow(studio) - 1) % studio.teams);
}

function askingOf(studio: Studio): Asking {
  const number = numberOnShow(studio);
  const { removed } = hintsOn(lifelinesInPlay(studio), number);
  return { dealt: itemAt(studio.terms.questions, number - 1), teams: studio.teams, removed };
}

function playMove(studio: Studio, move: Move, { random }: Context): Play | Refusal {
  const { play, terms, teams } = studio;
  const { number, question, euros } = play;
  const asking = askingOf(studio);
  if (move.kind === 'continue') {
    if (!isClosed(question)) return new Refusal(quizMessages.say('notNow'));
    return {
      ...play,
      number: number + 1,
      question: number < terms.questions.length ? askTeam(number % teams) : question,
    };
  }
  if (move.kind === 'lifeline') {
    if (!terms.hasLifelines || question.tries.length > 0) return new Refusal(quizMessages.say('notNow'));
    const asked = { number, question: asking.dealt };
    const left = spendLifeline(lifelinesInPlay(studio), move.lifeline, asked, { tricky: false, random });
    return left instanceof Refusal ? left : { ...play, lifelines: play.lifelines.with(question.team, left) };
  }
  const played = playQuestion(question, move, asking, 'letters');
  if (played instanceof Refusal) return played;
  const won = played.phase === 'won' ? prizeOf(studio) : 0;
  return { ...play, question: played, euros: euros.with(played.team, itemAt(euros, played.team) + won) };
}

function view(studio: Studio): View {
  const { terms, play } = studio;
  const [number, count] = [numberOnShow(studio), terms.questions.length];
  const asking = askingOf(studio);
  return {
    language: terms.language,
    number,
    count,
    rung: rungOf(studio, number),
    rungs: rungOf(studio, count),
    prize: prizeOf(studio),
    most: total(range(count, 1).map((each) => prizeAt(rungOf(studio, each)))),
    question: viewTeamQuestion(play.question, asking),
    hasLifelines: terms.hasLifelines,
    hints: hintsOn(lifelinesInPlay(studio), number),
    lifelines: availabilityOf(lifelinesInPlay(studio), asking.dealt),
  };
}

export const teamQuiz: TeamRules<Terms, Play, Move, View> = {
  id: 'millionaire-one-screen',
  termsSchema,
  playSchema,
  start: (_terms: Terms, teams: number): Play => ({
    number: 1,
    question: askTeam(0),
    euros: range(teams).map(() => 0),
    lifelines: range(teams).map(() => UNUSED),
  }),
  play: playMove,
  view,
  standing: ({ play }: Studio): Standing => ({ turn: play.question.team, points: play.euros }),
  score: (euros: number): Phrase => ({ key: 'euros', in: (language) => formatEuros(euros, language) }),
  isOver: ({ terms, play }: Studio): boolean => play.number > terms.questions.length,
  stillAsked: ({ terms, play }: Studio): Dealt[] => terms.questions.slice(play.number - 1),
  timeUp: ({ question }: Play): Move | null => (question.phase === 'open' ? { kind: 'timeUp' } : null),
};
