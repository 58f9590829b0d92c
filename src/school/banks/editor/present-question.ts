import type { Language } from '../../../lib/i18n/language.js';
import { LEVELS, type Question } from '../../../quiz/question.js';
import type { Option } from '../../../web/render/fields.js';
import { labels } from '../import/labels.js';
import { hangmanFault } from '../playable.js';
import { messages } from './messages.js';
import { textsOf } from './search.js';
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

export function truthOptions(language: Language): { value: 'true' | 'false'; label: string }[] {
  return (['true', 'false'] as const).map((value) => ({ value, label: labels.in(language)(value) }));
}

function answersOf(question: Question, language: Language): ShownQuestion['answers'] {
  if (question.kind === 'short-answer') return [{ text: question.answer, isRight: true }];
  if (question.kind === 'choice') return question.options.map((text, at) => ({ text, isRight: at === question.right }));
  return truthOptions(language).map(({ value, label }) => ({
    text: label,
    isRight: value === String(question.answer),
  }));
}

function playOf(question: Question, language: Language): Pick<ShownQuestion, 'games' | 'warning'> {
  const t = messages.in(language);
  if (question.kind !== 'short-answer') return { games: 'quizzes', warning: null };
  const fault = hangmanFault(question);
  if (!fault) return { games: 'hangman', warning: question.picture && t('pictureNotShown') };
  return {
    games: null,
    warning: t('cannotPlay', { reason: fault.key === 'wordMissing' ? t('noLetters') : fault.in(language) }),
  };
}

export function shownQuestion(question: Question, language: Language, picturesPath = '/pictures'): ShownQuestion {
  const { text, category, level, explanation, picture } = question;
  const t = messages.in(language);
  const keepsOrder = question.kind === 'choice' && question.keepOrder;
  return {
    text,
    explanation,
    answers: answersOf(question, language),
    picture: picture && { url: `${picturesPath}/${picture.file}`, description: picture.description },
    tags: [category ?? [], level ? t(`level${level}`) : [], keepsOrder ? t('fixedOrder') : []].flat(),
    ...playOf(question, language),
  };
}
