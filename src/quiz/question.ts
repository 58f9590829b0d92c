import { hash } from 'node:crypto';
import { type Content, type Picture, picturesIn } from './content/content.js';
import { undrawableIn } from './content/mathml.js';
import { plainText } from './content/plain-text.js';
import { NO_DETAILS } from './details.js';
import { type KindName, kindOf, type Question } from './kinds/index.js';
import type { ShortAnswer } from './kinds/short-answer/kind.js';

export function isQuizQuestion(question: Question): boolean {
  return !isWordQuestion(question) || question.typed !== undefined;
}

/** Hangman plays these. */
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

/** Its text, answers and explanation. */
export function contentsOf(question: Question): Content[] {
  return [question.text, ...kindOf(question).contents(question), question.explanation ?? ''];
}

/** All that its author wrote. */
export function textsOf(question: Question): string[] {
  return [...contentsOf(question).map(plainText), question.category ?? '', question.picture?.description ?? ''];
}

/** The source of each formula that cannot be drawn. */
export function undrawableFormulasOf(question: Question): string[] {
  return [...new Set(contentsOf(question).flatMap(undrawableIn))];
}

export function picturesOf(question: Question): Picture[] {
  return [question.picture ?? [], ...contentsOf(question).map(picturesIn)].flat();
}
