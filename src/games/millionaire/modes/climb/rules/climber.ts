import * as z from 'zod';
import type { Random } from '../../../../../engine/random.js';
import { itemAt, total } from '../../../../../lib/lists.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { type AnswerLog, answerTo, withAnswer } from '../../../../../quiz/answer-log.js';
import { isRight, solutionOf } from '../../../../../quiz/answering.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import { type Response, responseSchema } from '../../../../../quiz/kinds/kind.js';
import { readAnswer } from '../../../rules/asking.js';
import type { Move } from '../../../rules/climb.js';
import { RUNGS } from '../../../rules/ladder.js';
import { lifelinesSchema, spendLifeline, UNUSED, usedOn } from '../../../rules/lifelines.js';
import { messages as gameMessages } from '../../../rules/messages.js';
import { messages } from './messages.js';
import { reshuffled, seedUnlike } from './reshuffle.js';

/** How many other questions come before a missed one returns, while there are any. */
const QUESTIONS_BETWEEN = 3;

/** A question that is still to be got right. It holds the rungs that it has cost, and gives them back. */
const missSchema = z.object({ question: z.int(), turn: z.int(), cost: z.int(), seed: z.int().optional() });
type Miss = z.infer<typeof missSchema>;

/** One pupil's way up. Their first answers are in the log. */
export const climberSchema = z.object({
  /** Counts the questions shown, repeats included, from 1. Forms post it as `question`. */
  turn: z.int(),
  /** The index of the question on show; null once they have gone on from the last. */
  question: z.int().nullable(),
  /** The order of its options, if it has come back. */
  seed: z.int().optional(),
  /** Null while the question is open. */
  answered: z.object({ response: responseSchema, rungs: z.int() }).nullable(),
  /** The oldest first. */
  misses: z.array(missSchema),
  /** Right answers in a row. */
  streak: z.int(),
  lifelines: lifelinesSchema.optional(),
});
export type Climber = z.infer<typeof climberSchema>;

export const AT_THE_FOOT: Climber = { turn: 1, question: 0, answered: null, misses: [], streak: 0 };

/** A climber, with the log that holds their questions and their first answers under `id`. */
export interface Ascent {
  id: string;
  log: AnswerLog;
  language: BankLanguage;
  hasLifelines: boolean;
  climber: Climber;
}

export function rungsOf(log: AnswerLog): number {
  return Math.min(RUNGS, log.questions.length);
}

/** New questions come in the log's order, so this is also the index of the next. */
export function countMet({ id, log }: Ascent): number {
  return log.answers[id]?.length ?? 0;
}

export function countSolved(ascent: Ascent): number {
  return countMet(ascent) - ascent.climber.misses.length;
}

export function isAtTop(ascent: Ascent): boolean {
  return countSolved(ascent) === ascent.log.questions.length;
}

/** More than 15 questions share the rungs, and only the last of them reaches the top. */
function rungEarnedBy(solved: number, log: AnswerLog): number {
  const [count, rungs] = [log.questions.length, rungsOf(log)];
  return solved >= count ? rungs : Math.min(rungs - 1, Math.ceil((solved * rungs) / count));
}

function costOf(misses: Miss[]): number {
  return total(misses.map(({ cost }) => cost));
}

export function rungOf(ascent: Ascent): number {
  return rungEarnedBy(countSolved(ascent), ascent.log) - costOf(ascent.climber.misses);
}

function otherMisses({ misses, question }: Climber): Miss[] {
  return misses.filter((miss) => miss.question !== question);
}

export function rungIfRight(ascent: Ascent): number {
  return rungEarnedBy(countSolved(ascent) + 1, ascent.log) - costOf(otherMisses(ascent.climber));
}

export function questionOnShow({ log, language, climber: { question, seed } }: Ascent): Dealt | undefined {
  return question === null ? undefined : reshuffled(itemAt(log.questions, question), language, seed);
}

function answer(ascent: Ascent, question: number, shown: Dealt, response: Response): Ascent {
  const { id, climber } = ascent;
  const { turn, seed, lifelines = UNUSED } = climber;
  const earlier = climber.misses.find((miss) => miss.question === question);
  const log = earlier ? ascent.log : withAnswer(ascent.log, [id], question, response, usedOn(lifelines, turn));
  const misses = otherMisses(climber);
  if (isRight(solutionOf(shown, response))) {
    const answered = { response, rungs: rungIfRight(ascent) - rungOf(ascent) };
    return { ...ascent, log, climber: { ...climber, answered, misses, streak: climber.streak + 1 } };
  }
  const slip = Math.min(1, rungOf(ascent));
  const miss = { question, turn, cost: (earlier?.cost ?? 0) + slip, ...(seed !== undefined && { seed }) };
  const answered = { response, rungs: 0 - slip };
  return { ...ascent, log, climber: { ...climber, answered, misses: [...misses, miss], streak: 0 } };
}

function goOn(ascent: Ascent, random: Random): Climber {
  const { seed: _last, ...climber } = ascent.climber;
  const { questions } = ascent.log;
  const next = { ...climber, turn: climber.turn + 1, answered: null };
  const hasNew = countMet(ascent) < questions.length;
  const [miss] = climber.misses;
  if (!miss || (hasNew && climber.turn - miss.turn < QUESTIONS_BETWEEN))
    return { ...next, question: hasNew ? countMet(ascent) : null };
  const question = itemAt(questions, miss.question);
  return { ...next, question: miss.question, seed: seedUnlike(question, ascent.language, miss.seed, random) };
}

/** A second press of "Continue" does nothing. */
export function climb(ascent: Ascent, move: Move, random: Random): Ascent | Refusal {
  const { climber } = ascent;
  const { turn, answered, lifelines = UNUSED } = climber;
  if (move.kind === 'next')
    return move.question === turn && answered ? { ...ascent, climber: goOn(ascent, random) } : ascent;
  if (move.kind === 'walk') return new Refusal(messages.say('noWalking'));
  const question = questionOnShow(ascent);
  if (!question || climber.question === null || move.question !== turn)
    return new Refusal(gameMessages.say('otherQuestion'));
  if (answered) return new Refusal(gameMessages.say('notAsking'));
  const asked = { number: turn, question };
  if (move.kind === 'lifeline') {
    if (!ascent.hasLifelines) return new Refusal(gameMessages.say('noLifelines'));
    const left = spendLifeline(lifelines, move.lifeline, asked, { tricky: false, random });
    return left instanceof Refusal ? left : { ...ascent, climber: { ...climber, lifelines: left } };
  }
  const response = readAnswer(move.form, asked, lifelines);
  return response instanceof Refusal ? response : answer(ascent, climber.question, question, response);
}

/** After a teacher's ruling, a miss that now counts as right does not come back. One that is being asked stays. */
export function withoutAcceptedMisses(ascent: Ascent): Ascent {
  const { id, log, climber } = ascent;
  const isAccepted = ({ question }: Miss): boolean => {
    if (question !== climber.question) return isRight(answerTo(log, id, question) ?? { credit: 0 });
    const shown = questionOnShow(ascent);
    return shown !== undefined && isRight(solutionOf(shown, climber.answered?.response ?? null));
  };
  const misses = climber.misses.filter((miss) => !isAccepted(miss));
  return misses.length === climber.misses.length ? ascent : { ...ascent, climber: { ...climber, misses } };
}
