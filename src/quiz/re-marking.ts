import type { AnswerLog } from './answer-log.js';
import { solutionOf } from './answering.js';
import type { Dealt } from './kinds/index.js';
import { ruledParts } from './parts.js';
import type { Ruling } from './ruling.js';

/** Puts other copies of its questions into a log, and marks their answers again, except those of `spared`. */
export function withQuestionsMarkedAgain(log: AnswerLog, questions: Dealt[], spared: string[] = []): AnswerLog {
  const answers = Object.entries(log.answers).map(([id, entries]) => [
    id,
    entries.map((entry) => {
      const [index, response] = entry;
      const question = questions[index];
      if (!question || question === log.questions[index] || spared.includes(id)) return entry;
      return [index, response, solutionOf(question, response).credit, ...entry.slice(3)];
    }),
  ]);
  return { questions, answers: Object.fromEntries(answers) };
}

function ruled(question: Dealt, { part, standing }: Ruling, text: string): Dealt {
  const others = (question.rulings ?? []).filter((ruling) => ruling.part !== part || ruling.text !== text);
  return { ...question, rulings: standing === 'hidden' ? others : [...others, { part, text, standing }] };
}

/** Applies a ruling to every copy of its question. One on a text that nobody typed there leaves the log as it is. */
export function withRuling(log: AnswerLog, ruling: Ruling, spared: string[] = []): AnswerLog {
  const isRuledOn = (question: Dealt | undefined): boolean => question?.key === ruling.key;
  const first = log.questions.find(isRuledOn);
  const part = first && ruledParts(first)[ruling.part];
  if (!part?.isTyped) return log;
  const text = part.comparable(ruling.text);
  const wasTyped = Object.values(log.answers)
    .flat()
    .some(
      ([index, response]) =>
        response !== null && isRuledOn(log.questions[index]) && part.comparable(part.valueIn(response)) === text,
    );
  if (!wasTyped) return log;
  const questions = log.questions.map((question) => (isRuledOn(question) ? ruled(question, ruling, text) : question));
  return withQuestionsMarkedAgain(log, questions, spared);
}
