import type { Language } from '../../../lib/i18n/language.js';
import { renderContent } from '../../../quiz/content/views.js';
import { LEVELS } from '../../../quiz/details.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { kindOf } from '../../../quiz/kinds/index.js';
import { kindViewsOf } from '../../../quiz/kinds/views.js';
import { isQuizQuestion, isWordQuestion, textsOf } from '../../../quiz/question.js';
import type { Option } from '../../../web/render/fields.js';
import { hangmanFault } from '../playable.js';
import { messages } from './messages.js';
import type { ShownQuestion } from './views.js';

const MOST_ON_A_PAGE = 25;
const MOST_CHARACTERS = 8000;

/** Cuts a list into pages, with fewer on a page where the questions are long, so that every page stays light. */
export function pagesOf<Item extends { question: Question }>(items: Item[]): Item[][] {
  const pages: Item[][] = [];
  let characters = 0;
  for (const item of items) {
    const length = textsOf(item.question).reduce((sum, text) => sum + text.length, 0);
    const page = pages.at(-1);
    const fits = page && page.length < MOST_ON_A_PAGE && characters + length <= MOST_CHARACTERS;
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

function playOf(question: Question, language: Language): Pick<ShownQuestion, 'games' | 'warning'> {
  const t = messages.in(language);
  if (isQuizQuestion(question) || !isWordQuestion(question)) return { games: 'quizzes', warning: null };
  const fault = hangmanFault(question);
  if (!fault) return { games: 'hangman', warning: null };
  return {
    games: null,
    warning: t('cannotPlay', { reason: fault.key === 'wordMissing' ? t('noLetters') : fault.in(language) }),
  };
}

export function shownQuestion(question: Question, language: Language, picturesPath = '/pictures'): ShownQuestion {
  const { text, category, level, explanation, picture } = question;
  const t = messages.in(language);
  const ownTags = kindViewsOf(question).tags?.(question) ?? [];
  return {
    text: text ? renderContent(text) : null,
    explanation: explanation ? renderContent(explanation) : null,
    answers: kindOf(question)
      .listAnswers(question, language)
      .map(({ content, isRight }) => ({ text: renderContent(content), isRight })),
    picture: picture && { url: `${picturesPath}/${picture.file}`, description: picture.description },
    tags: [category ?? [], level ? t(`level${level}`) : [], ownTags.map((tag) => tag.in(language))].flat(),
    ...playOf(question, language),
  };
}
