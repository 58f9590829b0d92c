import { hash } from 'node:crypto';
import { NO_DETAILS } from './details.js';
import type { KindName, Question } from './kinds/index.js';
import { kindOf } from './kinds/index.js';
import type { ShortAnswer } from './kinds/short-answer/kind.js';

/** Hangman plays these, and the quizzes play all the others. */
export function isWordQuestion(question: Question): question is ShortAnswer {
  return question.kind === 'short-answer';
}

/** Stays the same across versions of a bank. The same text recurs with other options or pictures, so those count. */
export function questionKey(question: Question): string {
  const content = [question.text, question.picture?.file, kindOf(question).identity(question)];
  return hash('sha256', JSON.stringify(content), 'base64url').slice(0, 8);
}

export function blankQuestion(kind: KindName): Question {
  return kindOf({ kind }).blank(NO_DETAILS);
}

/** All that its author wrote. */
export function textsOf(question: Question): string[] {
  const { text, category, explanation, picture } = question;
  return [text, ...kindOf(question).texts(question), category ?? '', explanation ?? '', picture?.description ?? ''];
}
