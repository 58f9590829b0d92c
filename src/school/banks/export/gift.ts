import type { Language } from '../../../lib/i18n/language.js';
import { itemAt } from '../../../lib/lists.js';
import { type Content, joinContent, picturesIn } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import { excerptOf } from '../../../quiz/fault.js';
import type { Gap } from '../../../quiz/kinds/gaps/kind.js';
import type { Question } from '../../../quiz/kinds/index.js';
import type { NumericRule } from '../../../quiz/kinds/numeric/marking.js';
import { ruleOf } from '../../../quiz/kinds/short-answer/kind.js';
import type { TypedRule } from '../../../quiz/kinds/short-answer/marking.js';
import { picturesOf } from '../../../quiz/question.js';
import { toHtml } from './html.js';
import { type Loss, lossesWhere, messages } from './losses.js';
import { type Filed, filed, percentOf, tickPercent } from './moodle.js';

/** With one of these a question is not written at all. */
const FATAL: Loss[] = ['pictureQuestion', 'severalGaps', 'arrow'];
/** Stands for the answers until the text around them is escaped. Tidied text holds no control characters. */
const ANSWERS = '\0';

function escaped(text: string): string {
  return text.replace(/[\\:#={}~]/g, '\\$&');
}

/** Moodle draws no formula in `[plain]` text, and GIFT has no escape for an arrow. */
function formatOf(content: Content): 'plain' | 'html' {
  return typeof content === 'string' && !/[$\\\n]|->/.test(content) ? 'plain' : 'html';
}

/** A marker also keeps a leading %50% or [html] from being taken as a weight or a format. */
function marked(content: Content, inherited?: string): string {
  const format = formatOf(content);
  const text = escaped(format === 'html' ? toHtml(content, () => ANSWERS) : plainText(content));
  return format === inherited && !/^[%[]/.test(text) ? text : `[${format}]${text}`;
}

function weight(credit: number): string {
  return credit === 1 ? '=' : `=%${percentOf(credit)}%`;
}

/** Moodle compares a typed answer as it is written, so it is never HTML. */
function typedAnswers({ accepted }: TypedRule): string[] {
  return accepted.map(({ text, credit }) => `${weight(credit)}${/^[%[]/.test(text) ? '[plain]' : ''}${escaped(text)}`);
}

function numericAnswers({ accepted }: NumericRule): string[] {
  return ['#', ...accepted.map(({ value, tolerance, credit }) => `${weight(credit)}${value}:${tolerance}`)];
}

function gapAnswers(gap: Gap): string[] {
  if (gap.type !== 'choice') return gap.type === 'typed' ? typedAnswers(gap) : numericAnswers(gap);
  return gap.options.map(({ text, credit }) => (credit === 1 ? '=' : `~%${percentOf(credit)}%`) + marked(text));
}

function answersOf(question: Question): string[] {
  const inner = (content: Content): string => marked(content, formatOf(question.text));
  switch (question.kind) {
    case 'choice':
      return question.options.map((option, index) => `${index === question.right ? '=' : '~'}${inner(option)}`);
    case 'multiple':
      return question.options.map((option, index) => `~%${tickPercent(question, index)}%${inner(option)}`);
    case 'true-false':
      return [question.answer ? 'TRUE' : 'FALSE'];
    case 'short-answer':
      return typedAnswers(ruleOf(question));
    case 'numeric':
      return numericAnswers(question);
    case 'matching':
      return [
        ...question.pairs.map(({ prompt, match }) => `=${inner(prompt)} -> ${escaped(match)}`),
        ...question.decoys.map((match) => `= -> ${escaped(match)}`),
      ];
    case 'ordering':
      return question.items.map((item, index) => `=${inner(item)} -> ${index + 1}`);
    case 'gaps':
      return gapAnswers(itemAt(question.gaps, 0));
  }
}

function typedRuleIn(question: Question): TypedRule | undefined {
  if (question.kind === 'short-answer') return ruleOf(question);
  return question.kind === 'gaps' ? question.gaps.find((gap) => gap.type === 'typed') : undefined;
}

export function giftLosses(question: Question): Loss[] {
  const typed = typedRuleIn(question);
  const inExplanation = picturesIn(question.explanation ?? '').length;
  const losses = lossesWhere([
    ['pictureQuestion', picturesOf(question).length > inExplanation],
    ['severalGaps', question.kind === 'gaps' && question.gaps.length > 1],
    ['arrow', typed?.accepted.some(({ text }) => text.includes('->')) ?? false],
    ['explanationPicture', inExplanation > 0],
    ['gapAsBlank', question.kind === 'gaps'],
    ['orderAsPairs', question.kind === 'ordering'],
    ['unit', question.kind === 'numeric' && question.unit !== null],
    ['case', typed?.isCaseSensitive ?? false],
  ]);
  const fatal = losses.find((loss) => FATAL.includes(loss));
  return fatal ? [fatal] : losses;
}

function questionLines({ question, tags }: Filed): string[] {
  const { text, explanation } = question;
  const unit = question.kind === 'numeric' && question.unit;
  const hasExplanation = explanation !== null && picturesIn(explanation).length === 0;
  const lines = [...answersOf(question), ...(hasExplanation ? [`####${marked(explanation, formatOf(text))}`] : [])];
  // Moodle looks for the # of a number straight after the brace.
  const answers = `{${lines.map((line) => (line === '#' ? line : `\n\t${line}`)).join('')}\n}`;
  const written = marked(unit ? joinContent([text, `(${unit})`], ' ') : text);
  return [
    ...(tags.length > 0 ? [`// ${tags.map((tag) => `[tag:${tag}]`).join(' ')}`] : []),
    written.includes(ANSWERS) ? written.replace(ANSWERS, () => answers) : `${written} ${answers}`,
  ];
}

/** To be sent as UTF-8 text. A comment says what each question lost, and names those that were left out. */
export function toGift(questions: Question[], language: Language = 'en'): string {
  const blocks = filed(questions, language).flatMap((entry) => {
    const losses = giftLosses(entry.question);
    const comments = losses.map((loss) => `// ${messages.say(loss, { count: 1 }).in(language)}`);
    const lines = losses.some((loss) => FATAL.includes(loss))
      ? [`// ${excerptOf(plainText(entry.question.text)).replaceAll('[tag:', '[')}`]
      : questionLines(entry);
    return [...(entry.opens ? [`$CATEGORY: ${entry.opens}`] : []), [...comments, ...lines].join('\n')];
  });
  return blocks.map((block) => `${block}\n`).join('\n');
}
