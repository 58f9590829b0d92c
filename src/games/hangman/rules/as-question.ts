import { NO_DETAILS } from '../../../quiz/details.js';
import type { Dealt } from '../../../quiz/kinds/index.js';
import type { ShortAnswer } from '../../../quiz/kinds/short-answer/kind.js';
import type { HintedWord } from '../../../quiz/letters.js';
import { questionKey } from '../../../quiz/question.js';

/** A word as a room's results know it: the hint is the question, and the word its answer. */
export function asQuestion({ word, hint, hintPicture }: HintedWord): Dealt {
  const question: ShortAnswer = {
    kind: 'short-answer',
    ...NO_DETAILS,
    text: hint ?? '',
    picture: hintPicture,
    answer: word,
  };
  return { ...question, key: questionKey(question) };
}
