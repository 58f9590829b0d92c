import * as z from 'zod';
import { itemAt } from '../lib/lists.js';
import { isRight, optionsOf, showQuestion, solutionOf } from './answering.js';
import { type Dealt, dealtSchema } from './kinds/index.js';
import { type Response, responseSchema } from './kinds/kind.js';

/** An `Answer`'s fields in order. A class's whole log is written with every move, so an entry is kept short. */
const entrySchema = z.tuple([z.int(), responseSchema.nullable(), z.number(), z.array(z.string()).optional()]);
type Entry = z.infer<typeof entrySchema>;

/** The questions of one game, and by the id of each pupil, player or team, what they answered, oldest first. */
export const answerLogSchema = z.object({
  questions: z.array(dealtSchema),
  answers: z.record(z.string(), z.array(entrySchema)),
});
export type AnswerLog = z.infer<typeof answerLogSchema>;

export interface Answer {
  /** An index into the log's questions. */
  question: number;
  /** Null for someone who was asked and gave none. Someone who was not asked has no `Answer` at all. */
  response: Response | null;
  credit: number;
  /** The lifelines that they used on the question, if any. */
  lifelines?: string[];
}

export type Outcome = 'right' | 'wrong' | 'unanswered';

export type Score = { right: number; asked: number };

/** How a group answered one question. `byOption` is empty for a question without options. */
export type Poll = Score & { byOption: number[] };

function answerOf([question, response, credit, lifelines]: Entry): Answer {
  return lifelines ? { question, response, credit, lifelines } : { question, response, credit };
}

export function newLog(questions: Dealt[] = []): AnswerLog {
  return { questions, answers: {} };
}

export function withQuestion(log: AnswerLog, question: Dealt): AnswerLog {
  return { ...log, questions: [...log.questions, question] };
}

/** Marks the response, and logs it for each of `ids`. */
export function withAnswer(
  log: AnswerLog,
  ids: string[],
  question: number,
  response: Response | null,
  lifelines: string[] = [],
): AnswerLog {
  const { credit } = solutionOf(itemAt(log.questions, question), response);
  const entry: Entry = lifelines.length > 0 ? [question, response, credit, lifelines] : [question, response, credit];
  const added = ids.map((id) => [id, [...(log.answers[id] ?? []), entry]]);
  return { ...log, answers: { ...log.answers, ...Object.fromEntries(added) } };
}

/** Closes a question for `ids`: those who have not answered it are logged as having given no response. */
export function withUnanswered(log: AnswerLog, ids: string[], question: number): AnswerLog {
  return withAnswer(
    log,
    ids.filter((id) => !answerTo(log, id, question)),
    question,
    null,
  );
}

/** The first `count` questions and the answers to them, without anyone who has none left. */
export function upTo(log: AnswerLog, count: number): AnswerLog {
  const answers = Object.entries(log.answers)
    .map(([id, entries]): [string, Entry[]] => [id, entries.filter(([question]) => question < count)])
    .filter(([, entries]) => entries.length > 0);
  return { questions: log.questions.slice(0, count), answers: Object.fromEntries(answers) };
}

export function answersBy(log: AnswerLog, id: string): Answer[] {
  return (log.answers[id] ?? []).map(answerOf);
}

/** The latest, if the question was put to them more than once. */
export function answerTo(log: AnswerLog, id: string, question: number): Answer | undefined {
  const entry = log.answers[id]?.findLast(([asked]) => asked === question);
  return entry && answerOf(entry);
}

/** Null whether they were asked or not. */
export function responseTo(log: AnswerLog, id: string, question: number): Response | null {
  return answerTo(log, id, question)?.response ?? null;
}

/** The answers of those of `ids` who gave a response. */
export function answersTo(log: AnswerLog, ids: string[], question: number): Answer[] {
  return ids.flatMap((id) => answerTo(log, id, question) ?? []).filter(({ response }) => response !== null);
}

export function outcomeOf(answer: Omit<Answer, 'question'>): Outcome {
  return isRight(answer) ? 'right' : answer.response === null ? 'unanswered' : 'wrong';
}

export function scoreOf(answers: Answer[]): Score {
  return { right: answers.filter(isRight).length, asked: answers.length };
}

/** It counts only those of `ids` who gave a response. */
export function pollOf(log: AnswerLog, ids: string[], question: number): Poll {
  const answers = answersTo(log, ids, question);
  const options = optionsOf(showQuestion(itemAt(log.questions, question)));
  const byOption = options.map((_, option) => answers.filter(({ response }) => response === option).length);
  return { ...scoreOf(answers), byOption };
}
