import * as z from 'zod';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import { Refusal } from '../../lib/refusal.js';
import { filterInSlices } from '../../lib/slices.js';
import type { Question } from '../../quiz/kinds/index.js';
import type { ShortAnswer } from '../../quiz/kinds/short-answer/kind.js';
import { alphabetFor, readWord } from '../../quiz/letters.js';
import { isWordQuestion } from '../../quiz/question.js';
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

export type Game = 'quizzes' | 'hangman';

/** Tells where each of a bank's questions plays. For a word that depends on the rest, which may be its word list. */
export function whereTheyPlay(questions: Question[]): (question: Question) => Game[] {
  const cards = new Set(quizQuestionsOf(questions).map(({ written }) => written));
  return (question) => {
    const games: Game[] = cards.has(question) ? ['quizzes'] : [];
    return isWordQuestion(question) && hangmanFault(question) === null ? [...games, 'hangman'] : games;
  };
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
