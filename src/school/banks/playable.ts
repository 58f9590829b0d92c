import type { Phrase } from '../../lib/i18n/catalogue.js';
import { Refusal } from '../../lib/refusal.js';
import { filterInSlices } from '../../lib/slices.js';
import type { Question } from '../../quiz/kinds/index.js';
import type { ShortAnswer } from '../../quiz/kinds/short-answer/kind.js';
import { readWord } from '../../quiz/letters.js';
import { isQuizQuestion, isWordQuestion } from '../../quiz/question.js';

/** `cards` play in the quizzes and `words` in hangman. The rest are short answers that hangman cannot play. */
export interface Counts {
  questions: number;
  cards: number;
  words: number;
}

/** Why hangman cannot play it, or null. The Spanish keys are the English ones and Ñ, and a bank that needs them gets them. */
export function hangmanFault({ answer }: ShortAnswer): Phrase | null {
  const word = readWord(answer, 'spanish');
  return word instanceof Refusal ? word.reason : null;
}

export function isUnplayable(question: Question): boolean {
  return isWordQuestion(question) && hangmanFault(question) !== null;
}

export async function countsOf(questions: Question[]): Promise<Counts> {
  const short = questions.filter(isWordQuestion);
  const unplayable = await filterInSlices(short, isUnplayable);
  return {
    questions: questions.length,
    cards: questions.filter(isQuizQuestion).length,
    words: short.length - unplayable.length,
  };
}
