import { z } from 'zod';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import { Refusal } from '../../lib/refusal.js';
import { filterInSlices } from '../../lib/slices.js';
import type { Question } from '../../quiz/kinds/index.js';
import type { ShortAnswer } from '../../quiz/kinds/short-answer/kind.js';
import { alphabetFor, readWord } from '../../quiz/letters.js';
import { isQuizQuestion, isWordQuestion } from '../../quiz/question.js';
import { quizQuestionsOf } from '../../quiz/word-lists.js';

/** `cards` play in the quizzes and `words` in hangman. Format 1 lacks the rest, and is counted again when it is listed. */
export const countsSchema = z.object({
  questions: z.int(),
  cards: z.int(),
  words: z.int(),
  unplayable: z.int().optional(),
  hasLevels: z.boolean().optional(),
  kinds: z.array(z.string()).optional(),
});
export type Counts = z.infer<typeof countsSchema>;

/** Why hangman cannot play it, or null. A bank gets whatever keys its words need, if their script has any. */
export function hangmanFault({ answer }: ShortAnswer): Phrase | null {
  const word = readWord(answer, alphabetFor('en', [answer]));
  return word instanceof Refusal ? word.reason : null;
}

/** A word that hangman cannot play, and that is not asked as a typed question either. */
export function isUnplayable(question: Question): boolean {
  return isWordQuestion(question) && !isQuizQuestion(question) && hangmanFault(question) !== null;
}

export async function countsOf(questions: Question[]): Promise<Counts> {
  const words = await filterInSlices(questions.filter(isWordQuestion), (word) => hangmanFault(word) === null);
  const cards = quizQuestionsOf(questions);
  return {
    questions: questions.length,
    cards: cards.length,
    words: words.length,
    unplayable: questions.length - new Set([...words, ...cards.map(({ written }) => written)]).size,
    hasLevels: questions.some(({ level }) => level !== null),
    kinds: [...new Set(cards.map(({ written }) => written.kind))],
  };
}
