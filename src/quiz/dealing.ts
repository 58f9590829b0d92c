import type { Random } from '../engine/random.js';
import type { BankLanguage } from './details.js';
import { type Dealt, kindOf, type Question } from './kinds/index.js';
import type { ShortAnswer } from './kinds/short-answer/kind.js';
import { isWordQuestion } from './question.js';
import { wordAsChoice } from './word-lists.js';

/** A question of an edition, with its key. A word of a word list comes with the whole list, for its wrong options. */
export type Card = Question & { key: string; wordList?: ShortAnswer[] };

export function deal(card: Card, language: BankLanguage, random: Random): Dealt {
  const { key, wordList, ...written } = card;
  const question = wordList && isWordQuestion(written) ? wordAsChoice(written, wordList, language, random) : written;
  return { ...kindOf(question).deal(question, language, random), key };
}

/** A card or a dealt question, as a new bank holds it. */
export function asQuestion({
  key: _key,
  wordList: _list,
  rulings: _rulings,
  ...question
}: Question & Partial<Pick<Card, 'key' | 'wordList'> & Pick<Dealt, 'rulings'>>): Question {
  return question;
}
