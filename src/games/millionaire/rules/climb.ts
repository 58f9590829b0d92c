import * as z from 'zod';
import type { Random } from '../../../engine/random.js';
import type { Form } from '../../../lib/form.js';
import { Refusal } from '../../../lib/refusal.js';
import {
  answerLogSchema,
  answersBy,
  answerTo,
  newLog,
  responseTo,
  scoreOf,
  withAnswer,
} from '../../../quiz/answer-log.js';
import type { Dealt } from '../../../quiz/kinds/index.js';
import type { Response } from '../../../quiz/kinds/kind.js';
import { type QuestionView, readAnswer, viewQuestion } from './asking.js';
import { prizeAt, safeRung } from './ladder.js';
import { type Lifeline, lifelinesSchema, spendLifeline, UNUSED } from './lifelines.js';
import { messages } from './messages.js';

/** One contestant's way up a list of questions. */
export const climbSchema = z.object({
  /** It holds the question of every rung from the start. */
  log: answerLogSchema,
  /** The number of the question on show; 0 before the first. */
  asked: z.int(),
  walked: z.boolean(),
  lifelines: lifelinesSchema,
});
export type Climb = z.infer<typeof climbSchema>;
/** Who answers, in a climb's log. */
export const CONTESTANT = 'contestant';

export function newClimb(questions: Dealt[]): Climb {
  return { log: newLog(questions), asked: 0, walked: false, lifelines: UNUSED };
}

/** `question` is the number of the question that the sender was looking at. */
export type Move = { question: number } & (
  | { kind: 'answer'; form: Form }
  | { kind: 'lifeline'; lifeline: Lifeline }
  | { kind: 'walk' }
  | { kind: 'next' }
);

export type Verdict = 'won' | 'walked' | 'failed';

export interface Ending {
  verdict: Verdict;
  /** The rung that pays. */
  rung: number;
  prize: number;
}

export interface ClimbView {
  rungs: number;
  rungsWon: number;
  /** Null before the first. */
  question: QuestionView | null;
  ending: Ending | null;
}

export function rungsWon({ log }: Climb): number {
  return scoreOf(answersBy(log, CONTESTANT)).right;
}

export function endingOf(climb: Climb): Ending | null {
  const { right: won, asked } = scoreOf(answersBy(climb.log, CONTESTANT));
  const at = (verdict: Verdict, rung: number): Ending => ({ verdict, rung, prize: prizeAt(rung) });
  if (won < asked) return at('failed', safeRung(won));
  if (won === climb.log.questions.length) return at('won', won);
  return climb.walked ? at('walked', won) : null;
}

/** The question on show, while its answer is still a secret. */
export function openQuestion({ log, asked, walked }: Climb): Dealt | undefined {
  return walked || answerTo(log, CONTESTANT, asked - 1) ? undefined : log.questions[asked - 1];
}

export function withFinalAnswer(climb: Climb, response: Response): Climb {
  return { ...climb, log: withAnswer(climb.log, [CONTESTANT], climb.asked - 1, response) };
}

export function advance(climb: Climb, move: Move, chance: { tricky: boolean; random: Random }): Climb | Refusal {
  if (endingOf(climb)) return new Refusal(messages.say('alreadyOver'));
  const number = climb.asked;
  const question = openQuestion(climb);
  if (move.kind === 'next') return move.question === number && !question ? { ...climb, asked: number + 1 } : climb;
  if (move.question !== number) return new Refusal(messages.say('otherQuestion'));
  if (!question) return new Refusal(messages.say('notAsking'));
  if (move.kind === 'walk') return { ...climb, walked: true };
  if (move.kind === 'lifeline') {
    const lifelines = spendLifeline(climb.lifelines, move.lifeline, { number, question }, chance);
    return lifelines instanceof Refusal ? lifelines : { ...climb, lifelines };
  }
  const response = readAnswer(move.form, { number, question }, climb.lifelines);
  return response instanceof Refusal ? response : withFinalAnswer(climb, response);
}

export function viewClimb(climb: Climb): ClimbView {
  const { log, asked: number, lifelines } = climb;
  const question = log.questions[number - 1];
  const closed = openQuestion(climb) ? null : { response: responseTo(log, CONTESTANT, number - 1) };
  return {
    rungs: log.questions.length,
    rungsWon: rungsWon(climb),
    question: question ? viewQuestion({ number, question }, lifelines, closed) : null,
    ending: endingOf(climb),
  };
}
