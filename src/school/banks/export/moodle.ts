import type { Language } from '../../../lib/i18n/language.js';
import type { Question } from '../../../quiz/kinds/index.js';
import type { Multiple } from '../../../quiz/kinds/multiple/kind.js';
import type { MoodleTag } from '../import/moodle-tags.js';
import { messages } from './losses.js';

/** A question as GIFT and Moodle XML file it. */
export interface Filed {
  question: Question;
  /** The path of its category, if that differs from the one before. */
  opens: string | null;
  tags: MoodleTag[];
}

export function percentOf(credit: number): string {
  return String(Number((credit * 100).toFixed(10)));
}

/** A wrong tick cancels a right one, as it does here. Moodle takes only fractions of its own list, to five decimals. */
export function tickPercent({ right }: Multiple, option: number): string {
  return String(Number(((right.includes(option) ? 100 : -100) / right.length).toFixed(5)));
}

function categoryPath(name: string): string {
  return `$course$/top/${name.replaceAll('/', '//').replace(/^\//, ' /')}`;
}

function tagsOf(question: Question): MoodleTag[] {
  const tags: (MoodleTag | false | null)[] = [
    question.level && `level-${question.level}`,
    'keepOrder' in question && question.keepOrder && 'keep-order',
    question.kind === 'short-answer' && !question.typed && 'word',
    question.kind === 'multiple' && question.right.length === 1 && 'tick-boxes',
  ];
  return tags.filter((tag) => typeof tag === 'string');
}

/** Moodle puts a question in the last category named, so once one is named, those that have none get their own. */
export function filed(questions: Question[], language: Language): Filed[] {
  const firstWithCategory = questions.findIndex(({ category }) => category !== null);
  return questions.map((question, index) => {
    const { category } = question;
    const isStray = category === null && firstWithCategory >= 0 && index > firstWithCategory;
    const isSame = category === (questions[index - 1]?.category ?? null);
    return {
      question,
      opens: isSame ? null : categoryPath(category ?? messages.in(language)('noCategory')),
      tags: isStray ? [...tagsOf(question), 'no-category'] : tagsOf(question),
    };
  });
}
