import { fold } from '../../../../../lib/i18n/text.js';
import { plainText } from '../../../../../quiz/content/plain-text.js';
import { kindOf, type Question } from '../../../../../quiz/kinds/index.js';

/** Its text and picture, whatever its answers. */
export function clueOf({ text, picture }: Question): string {
  return JSON.stringify([fold(plainText(text)), picture?.file]);
}

/** All its answers, right or wrong, in no order. */
export function answersOf(question: Question): string {
  const answers = kindOf(question).listAnswers(question, 'en');
  return JSON.stringify(answers.map(({ content }) => plainText(content)).sort());
}

/** A hangman word may have neither, and is then no question. */
export function hasClue({ text, picture }: Question): boolean {
  return text !== '' || picture !== null;
}
