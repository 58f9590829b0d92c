import { memoised } from '../../lib/memoised.js';
import { type Answer, answersBy, type Outcome, outcomeOf } from '../../quiz/answer-log.js';
import { inWords, rightInWords, showQuestion } from '../../quiz/answering.js';
import type { Content } from '../../quiz/content/content.js';
import { type Dealt, kindOf } from '../../quiz/kinds/index.js';
import type { Response } from '../../quiz/kinds/kind.js';
import { reviewOf } from '../../quiz/tally.js';
import type { GameRecord } from '../rooms/game-record.js';
import { type Counts, countAnswer, entryIn, noCounts } from './counts.js';

/** One pupil's answer, with the response in words. */
export interface PupilAnswer extends Omit<Answer, 'question'> {
  pupilId: string;
  question: Dealt;
  given: Content | null;
  outcome: Outcome;
}

/** One game's copy of a question, with what the class made of it. */
export interface Copy {
  question: Dealt;
  /** Two copies that share either of these are one question. */
  content: string;
  card: string;
  counts: Counts;
  /** By their words as JSON. */
  mistakes: Map<string, { given: Content; count: number }>;
  responses: Response[];
  /** Something was typed that the teacher may rule on. */
  hasTyped: boolean;
}

/** A game's answers, added up in each way that a page needs. A page then never goes through the answers themselves. */
export interface Summary {
  byPupil: Map<string, Counts>;
  /** Then by pupil. The empty name stands for no category. */
  byCategory: Map<string, Map<string, Counts>>;
  copies: Copy[];
}

export function answersIn({ log, scores, isListedByQuestion }: GameRecord): PupilAnswer[] {
  const answers = Object.keys(scores).flatMap((pupilId) =>
    answersBy(log, pupilId).map((answer) => ({ pupilId, answer })),
  );
  if (isListedByQuestion) answers.sort((one, other) => one.answer.question - other.answer.question);
  // A class gives the same few responses over and over.
  const worded = new Map<string, Content>();
  return answers.flatMap(({ pupilId, answer }) => {
    const question = log.questions[answer.question];
    if (!question) return [];
    const { response, credit, lifelines } = answer;
    const given =
      response === null
        ? null
        : entryIn(
            worded,
            `${answer.question} ${JSON.stringify(response)}`,
            () => inWords(showQuestion(question), response).content,
          );
    return { pupilId, question, response, credit, lifelines, given, outcome: outcomeOf(answer) };
  });
}

function blankCopy(question: Dealt): Copy {
  const listed = kindOf(question)
    .listAnswers(question, 'en')
    .map((answer) => JSON.stringify(answer));
  return {
    question,
    content: JSON.stringify([question.text, question.picture?.file, listed.sort()]),
    // A word of a word list is dealt with other wrong options each time, and keeps its key.
    card: JSON.stringify([question.key, question.text, rightInWords(question).content]),
    counts: noCounts(),
    mistakes: new Map(),
    responses: [],
    hasTyped: false,
  };
}

export const summaryOf: (record: GameRecord) => Summary = memoised((record) => {
  const copies = new Map(record.log.questions.map((question) => [question, blankCopy(question)]));
  const summary: Summary = { byPupil: new Map(), byCategory: new Map(), copies: [...copies.values()] };
  for (const answer of answersIn(record)) {
    const { pupilId, question, given, response, outcome } = answer;
    const copy = entryIn(copies, question, () => blankCopy(question));
    const inCategory = entryIn(summary.byCategory, question.category ?? '', () => new Map<string, Counts>());
    countAnswer(copy.counts, answer);
    countAnswer(entryIn(summary.byPupil, pupilId, noCounts), answer);
    countAnswer(entryIn(inCategory, pupilId, noCounts), answer);
    if (response !== null) copy.responses.push(response);
    if (given !== null && outcome === 'wrong')
      entryIn(copy.mistakes, JSON.stringify(given), () => ({ given, count: 0 })).count++;
  }
  for (const copy of summary.copies) copy.hasTyped = reviewOf([copy]) !== null;
  return summary;
});
