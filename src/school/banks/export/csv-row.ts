import type { Language } from '../../../lib/i18n/language.js';
import type { Node } from '../../../quiz/content/content.js';
import { isElement, nodesOf } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import { letterOf } from '../../../quiz/kinds/choice/kind.js';
import type { Gap } from '../../../quiz/kinds/gaps/kind.js';
import { withGapsWritten } from '../../../quiz/kinds/gaps/typed-gaps.js';
import type { Question } from '../../../quiz/kinds/index.js';
import type { NumericRule } from '../../../quiz/kinds/numeric/marking.js';
import { rightNumber } from '../../../quiz/kinds/numeric/marking.js';
import type { ShortAnswer } from '../../../quiz/kinds/short-answer/kind.js';
import type { TypedRule } from '../../../quiz/kinds/short-answer/marking.js';
import { contentsOf, picturesOf } from '../../../quiz/question.js';
import { labels } from '../import/labels.js';
import type { Loss } from './losses.js';
import { lossesWhere } from './losses.js';

/** The cells that differ from kind to kind. */
interface Cells {
  text: string;
  options: string[];
  key: string;
}

const WILDCARD: RegExp = /(?<!\\)\*/;
const MOST_OTHER_ANSWERS = 20;

function otherAnswers({ answer, typed }: ShortAnswer): string[] {
  const exact = typed?.accepted.filter(({ text, credit }) => credit === 1 && !WILDCARD.test(text)) ?? [];
  return exact.map(({ text }) => text.replaceAll('\\*', '*')).filter((text) => text !== answer);
}

function numberCell(rule: NumericRule): string {
  const { value, tolerance } = rightNumber(rule) ?? {};
  return [value, tolerance ? `± ${tolerance}` : [], rule.unit ?? []].flat().join(' ');
}

export function cellsOf(question: Question, language: Language): Cells {
  const cells = { text: plainText(question.text), options: [], key: '' };
  switch (question.kind) {
    case 'choice':
    case 'multiple':
      return {
        ...cells,
        options: question.options.map(plainText),
        key: [question.right].flat().map(letterOf).join(', '),
      };
    case 'true-false':
      return { ...cells, key: labels.in(language)(question.answer ? 'true' : 'false') };
    case 'short-answer':
      return { ...cells, options: otherAnswers(question).slice(0, MOST_OTHER_ANSWERS), key: question.answer };
    case 'numeric':
      return { ...cells, key: numberCell(question) };
    case 'matching': {
      const pairs = question.pairs.map(({ prompt, match }) => `${plainText(prompt)} -> ${match}`);
      return { ...cells, options: [...pairs, ...question.decoys.map((match) => `-> ${match}`)] };
    }
    case 'ordering':
      return { ...cells, options: question.items.map(plainText) };
    case 'gaps':
      return { ...cells, text: plainText(withGapsWritten(question)) };
  }
}

function isFormatted(node: Node): boolean {
  return isElement(node) && (node.type !== 'paragraph' || node.children.some(isFormatted));
}

function isFinelyTyped({ accepted, isCaseSensitive }: TypedRule): boolean {
  return isCaseSensitive || accepted.some(({ credit }) => credit !== 1);
}

function isFineGap(gap: Gap): boolean {
  if (gap.weight !== 1) return true;
  if (gap.type === 'typed') return isFinelyTyped(gap);
  return gap.type === 'numeric' ? gap.accepted.length > 1 : gap.options.some(({ credit }) => credit % 1 !== 0);
}

/** A cell holds answers that are wholly right, and nothing finer. */
function hasFinerMarking(question: Question): boolean {
  if (question.kind === 'numeric') return question.accepted.length > 1;
  if (question.kind === 'gaps') return question.gaps.some(isFineGap);
  if (question.kind !== 'short-answer' || !question.typed) return false;
  const { accepted } = question.typed;
  return (
    isFinelyTyped(question.typed) ||
    accepted.length > MOST_OTHER_ANSWERS ||
    accepted.some(({ text }) => WILDCARD.test(text))
  );
}

export function csvLosses(question: Question): Loss[] {
  return lossesWhere([
    ['picture', picturesOf(question).length > 0],
    ['formatting', contentsOf(question).flatMap(nodesOf).some(isFormatted)],
    ['marking', hasFinerMarking(question)],
  ]);
}
