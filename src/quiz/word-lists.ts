import { type Random, sample } from '../engine/random.js';
import { fold } from '../lib/i18n/text.js';
import { plainText } from './content/plain-text.js';
import type { BankLanguage } from './details.js';
import type { Choice } from './kinds/choice/kind.js';
import type { Question } from './kinds/index.js';
import type { ShortAnswer } from './kinds/short-answer/kind.js';
import { messages } from './messages.js';
import { isQuizQuestion, isWordQuestion } from './question.js';

const WRONG_OPTIONS = 3;

/** Two words of one clue are both right, so neither may stand as the other's wrong option. */
function areRivals(word: ShortAnswer, other: ShortAnswer): boolean {
  const clueOf = ({ text, picture }: ShortAnswer): string => `${fold(plainText(text))} ${picture?.file}`;
  return fold(word.answer) !== fold(other.answer) && clueOf(word) !== clueOf(other);
}

/**
 * What the quizzes play, each word of a word list with that list. A bank is a word list if at least half of it is words:
 * a few among other questions have too little in common to be one another's options.
 */
export function quizQuestionsOf(questions: Question[]): { written: Question; wordList?: ShortAnswer[] }[] {
  const wordList = questions.filter(isWordQuestion).filter((word) => !isQuizQuestion(word));
  const isWordList = wordList.length * 2 >= questions.length;
  // The first few stand for the rest, or a long list of one word repeated would be compared with itself.
  const someWords = wordList.slice(0, 50);
  return questions.flatMap((question) => {
    if (isQuizQuestion(question) || !isWordQuestion(question)) return { written: question };
    const hasClue = question.text !== '' || question.picture !== null;
    return isWordList && hasClue && someWords.some((other) => areRivals(question, other))
      ? { written: question, wordList }
      : [];
  });
}

export function wordAsChoice(
  word: ShortAnswer,
  wordList: ShortAnswer[],
  language: BankLanguage,
  random: Random,
): Choice {
  const { answer, typed: _typed, ...details } = word;
  const taken = new Set<string>();
  const isNew = (other: ShortAnswer): boolean =>
    areRivals(word, other) && taken.size < taken.add(fold(other.answer)).size;
  const wrong = sample(wordList, WRONG_OPTIONS, random, isNew).map((other) => other.answer);
  const text = details.text || messages.in(language)('whatIsThis');
  return { ...details, text, kind: 'choice', options: [answer, ...wrong], right: 0, keepOrder: false };
}
