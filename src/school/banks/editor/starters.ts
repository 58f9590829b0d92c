import type { Form } from '../../../lib/form.js';
import { NO_DETAILS } from '../../../quiz/details.js';
import { KIND_NAMES, type Question } from '../../../quiz/kinds/index.js';
import { shortAnswer } from '../../../quiz/kinds/short-answer/kind.js';
import { blankQuestion, isQuizQuestion } from '../../../quiz/question.js';

const TYPED: Question = { ...shortAnswer.blank(NO_DETAILS), typed: { accepted: [], isCaseSensitive: false } };

/** The blank questions that a teacher can add: one of each kind for the quizzes, and then a word. */
export const STARTERS: Question[] = [
  ...KIND_NAMES.map((kind) => (kind === 'short-answer' ? TYPED : blankQuestion(kind))),
  blankQuestion('short-answer'),
];

/** Its `kind` in the editor's address and form. */
export function starterName(question: Question): string {
  return question.kind === 'short-answer' && isQuizQuestion(question) ? 'typed' : question.kind;
}

export function readStarter(fields: Form): Question {
  return STARTERS.find((starter) => starterName(starter) === fields.text('kind')) ?? blankQuestion('choice');
}
