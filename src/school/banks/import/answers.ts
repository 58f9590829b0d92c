import type { Details } from '../../../quiz/details.js';
import type { Question } from '../../../quiz/kinds/index.js';
import type { Multiple } from '../../../quiz/kinds/multiple/kind.js';
import { literally } from '../../../quiz/kinds/short-answer/marking.js';
import { numberOf } from './moodle-answers.js';

const NUMBER_AND_UNIT: RegExp = /^(\S+)(?: ?(?:±|\+\/?-) ?(\S+))?(?: (\D.*))?$/;

/** A choice of one option, unless several are right. */
export function choiceOf(draft: Omit<Multiple, 'kind'>, isMultiple = false): Question {
  const [right = -1, another] = draft.right;
  return isMultiple || another !== undefined ? { kind: 'multiple', ...draft } : { kind: 'choice', ...draft, right };
}

export function typedOf(details: Details, answers: string[]): Question {
  const accepted = answers.map((answer) => ({ text: literally(answer), credit: 1 }));
  return { kind: 'short-answer', ...details, answer: answers[0] ?? '', typed: { accepted, isCaseSensitive: false } };
}

/** From an answer such as `19.6 ± 0.4 m`. */
export function numericOf(details: Details, answer: string): Question {
  const [, value = answer, tolerance = '0', unit = null] = NUMBER_AND_UNIT.exec(answer.slice(0, 200)) ?? [];
  const accepted = [{ value: numberOf(value), tolerance: numberOf(tolerance), credit: 1 }];
  return { kind: 'numeric', ...details, accepted, unit };
}
