import type { Language } from '../../../lib/i18n/language.js';
import { total } from '../../../lib/lists.js';
import type { Content } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import { renderContent } from '../../../quiz/content/views.js';
import { type BankLanguage, LEVELS } from '../../../quiz/details.js';
import { excerptOf } from '../../../quiz/fault.js';
import { editorOf } from '../../../quiz/kinds/editors.js';
import { kindOf, type Question } from '../../../quiz/kinds/index.js';
import { isQuizQuestion, isWordQuestion, textsOf } from '../../../quiz/question.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Option } from '../../../web/render/fields.js';
import { type Game, hangmanFault } from '../playable.js';
import { messages } from './messages.js';
import type { ShownQuestion } from './views.js';

const ON_A_PAGE = { questions: 25, characters: 8000 };

/** Cuts a list into pages, with fewer on a page where the questions are long, so that every page stays light. */
export function pagesOf<Item extends { question: Question }>(
  items: Item[],
  most: typeof ON_A_PAGE = ON_A_PAGE,
): Item[][] {
  const pages: Item[][] = [];
  let characters = 0;
  for (const item of items) {
    const length = total(textsOf(item.question).map((text) => text.length));
    const page = pages.at(-1);
    const fits = page && page.length < most.questions && characters + length <= most.characters;
    if (fits) page.push(item);
    else pages.push([item]);
    characters = fits ? characters + length : length;
  }
  return pages;
}

export function levelOptions(language: Language): Option[] {
  const t = messages.in(language);
  return [{ value: '', label: t('noLevel') }, ...LEVELS.map((value) => ({ value, label: t(`level${value}`) }))];
}

/** Why a word that plays nowhere does not play in hangman. */
function warningOf(question: Question, language: Language): string | null {
  const t = messages.in(language);
  const fault = isWordQuestion(question) && hangmanFault(question);
  return fault ? t('cannotPlay', { reason: fault.key === 'wordMissing' ? t('noLetters') : fault.in(language) }) : null;
}

/** Enough to know it by. A word may have no text. */
export function excerptOfQuestion(question: Question, language: Language): string {
  const [answer] = kindOf(question).listAnswers(question, language);
  return excerptOf(plainText(question.text || (answer?.content ?? '')));
}

/** The pictures of a draft are not yet in the store, and are served under its own `picturesPath`. */
export function shownQuestion(
  question: Question,
  games: Game[],
  language: Language,
  bankLanguage: BankLanguage = language,
  picturesPath = '/pictures',
): ShownQuestion {
  const { text, category, level, explanation, picture } = question;
  const t = messages.in(language);
  const editor = editorOf(question);
  const isPlainToSee = question.kind === 'choice' || question.kind === 'true-false' || !isQuizQuestion(question);
  const ownTags = [isPlainToSee ? [] : editor.labels(question).name, editor.tags?.(question) ?? []].flat();
  const render = (content: Content): Renderable => renderContent(content, picturesPath);
  return {
    language: bankLanguage,
    text: text ? render(text) : null,
    explanation: explanation ? render(explanation) : null,
    answers: kindOf(question)
      .listAnswers(question, bankLanguage)
      .map(({ content, isRight }) => ({ text: render(content), isRight })),
    picture: picture && { url: `${picturesPath}/${picture.file}`, description: picture.description },
    tags: [category ?? [], level ? t(`level${level}`) : [], ownTags.map((tag) => tag.in(language))].flat(),
    games,
    warning: games.length === 0 ? warningOf(question, language) : null,
  };
}
