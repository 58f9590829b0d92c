import { z } from 'zod';
import type { Random } from '../../../engine/random.js';
import { Refusal } from '../../../lib/refusal.js';
import type { Dealt } from '../../../quiz/dealing.js';
import { type QuestionView, readAnswer, viewQuestion } from './asking.js';
import { prizeAt, safeRung } from './ladder.js';
import { type Lifeline, lifelinesSchema, spendLifeline, UNUSED } from './lifelines.js';
import { messages } from './messages.js';

/** One contestant's way up a list of questions. */
export const climbSchema = z.object({
  /** The number of the question on show; 0 before the first. */
  asked: z.int(),
  answers: z.array(z.int()),
  walked: z.boolean(),
  lifelines: lifelinesSchema,
});
type Climb = z.infer<typeof climbSchema>;
export const FRESH_CLIMB: Climb = { asked: 0, answers: [], walked: false, lifelines: UNUSED };

/** `question` is the number of the question that the sender was looking at. */
export type Move = { question: number } & (
  | { kind: 'answer'; letter: string }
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

export function rungsWon({ answers }: Climb, questions: Dealt[]): number {
  return answers.filter((answer, index) => answer === questions[index]?.right).length;
}

export function endingOf(climb: Climb, questions: Dealt[]): Ending | null {
  const won = rungsWon(climb, questions);
  const at = (verdict: Verdict, rung: number): Ending => ({ verdict, rung, prize: prizeAt(rung) });
  if (won < climb.answers.length) return at('failed', safeRung(won));
  if (won === questions.length) return at('won', won);
  return climb.walked ? at('walked', won) : null;
}

export function advance(
  climb: Climb,
  questions: Dealt[],
  move: Move,
  chance: { tricky: boolean; random: Random },
): Climb | Refusal {
  if (endingOf(climb, questions)) return new Refusal(messages.say('alreadyOver'));
  const { asked: number, answers } = climb;
  const question = answers.length < number ? questions[number - 1] : undefined;
  if (move.kind === 'next') return move.question === number && !question ? { ...climb, asked: number + 1 } : climb;
  if (move.question !== number) return new Refusal(messages.say('otherQuestion'));
  if (!question) return new Refusal(messages.say('notAsking'));
  if (move.kind === 'walk') return { ...climb, walked: true };
  if (move.kind === 'lifeline') {
    const lifelines = spendLifeline(climb.lifelines, move.lifeline, { number, question }, chance);
    return lifelines instanceof Refusal ? lifelines : { ...climb, lifelines };
  }
  const option = readAnswer(move.letter, { number, question }, climb.lifelines);
  return option instanceof Refusal ? option : { ...climb, answers: [...answers, option] };
}

export function viewClimb(climb: Climb, questions: Dealt[]): ClimbView {
  const { asked: number, answers, walked, lifelines } = climb;
  const question = questions[number - 1];
  const chosen = answers[number - 1] ?? null;
  const closed = walked || chosen !== null ? { chosen } : null;
  return {
    rungs: questions.length,
    rungsWon: rungsWon(climb, questions),
    question: question ? viewQuestion({ number, question }, lifelines, closed) : null,
    ending: endingOf(climb, questions),
  };
}
