import { plainText } from '../../../quiz/content/plain-text.js';
import type { Question } from '../../../quiz/kinds/index.js';

function escaped(text: string): string {
  return text.replace(/[\\:#={}~]/g, '\\$&');
}

/** A marker keeps a leading %50% or [html] from being taken as a weight or a format. */
function marked(text: string): string {
  return `${/^[%[]/.test(text) ? '[plain]' : ''}${escaped(text)}`;
}

function answersOf(question: Question): string[] {
  switch (question.kind) {
    case 'choice':
      return question.options.map(
        (option, index) => `${index === question.right ? '=' : '~'}${marked(plainText(option))}`,
      );
    case 'true-false':
      return [question.answer ? 'TRUE' : 'FALSE'];
    case 'short-answer':
      return typedAnswer(question.answer);
    default:
      return [];
  }
}

function typedAnswer(text: string): string[] {
  const answer = text.replaceAll('*', '\\*');
  // An arrow would make it a matching question, and GIFT has no escape for one.
  if (!answer.includes('->')) return [`=${marked(answer)}`];
  return [`=[html]${escaped(answer.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'))}`];
}

/** GIFT has no place for a level or a fixed order, so they travel as Moodle tags. */
function written(question: Question): string {
  const tags = [
    ...(question.level ? [`[tag:level-${question.level}]`] : []),
    ...(question.kind === 'choice' && question.keepOrder ? ['[tag:keep-order]'] : []),
  ];
  return [
    ...(tags.length > 0 ? [`// ${tags.join(' ')}`] : []),
    `[plain]${escaped(plainText(question.text))} {`,
    ...answersOf(question).map((answer) => `\t${answer}`),
    ...(question.explanation ? [`\t####${marked(plainText(question.explanation))}`] : []),
    '}',
  ].join('\n');
}

function categoryLine(category: string | null): string {
  const name = category?.replaceAll('/', '//').replace(/^\//, ' /');
  return `$CATEGORY: $course$/top${name ? `/${name}` : ''}`;
}

/** To be sent as UTF-8 text. */
export function toGift(questions: Question[]): string {
  const blocks = questions.flatMap((question, index) => {
    const sameCategory = question.category === (questions[index - 1]?.category ?? null);
    return sameCategory ? [written(question)] : [categoryLine(question.category), written(question)];
  });
  return blocks.map((block) => `${block}\n`).join('\n');
}
