import { isElement, type Node, nodesOf } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import type { BankLanguage } from '../../../quiz/details.js';
import { letterOf, MOST_OPTIONS } from '../../../quiz/kinds/choice/kind.js';
import { withGapsWritten } from '../../../quiz/kinds/gaps/typed-gaps.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { type NumericRule, rightNumber } from '../../../quiz/kinds/numeric/marking.js';
import type { ShortAnswer } from '../../../quiz/kinds/short-answer/kind.js';
import { truthsIn } from '../../../quiz/kinds/true-false/kind.js';
import { contentsOf, picturesOf } from '../../../quiz/question.js';
import { type Loss, lossesWhere } from './losses.js';

/** The cells that differ from kind to kind. */
interface Cells {
  text: string;
  options: string[];
  key: string;
}

const WILDCARD: RegExp = /(?<!\\)\*/;

/** Where there are several, they stand in the options' columns. */
function acceptedAnswers({ answer, typed }: ShortAnswer): string[] {
  const exact = typed?.accepted.filter(({ text, credit }) => credit === 1 && !WILDCARD.test(text)) ?? [];
  const all = [...new Set([answer, ...exact.map(({ text }) => text.replaceAll('\\*', '*'))])];
  return all.length > 1 ? all.slice(0, MOST_OPTIONS) : [];
}

function numberCell(rule: NumericRule): string {
  const { value, tolerance } = rightNumber(rule) ?? {};
  return [value, tolerance ? `± ${tolerance}` : [], rule.unit ?? []].flat().join(' ');
}

export function cellsOf(question: Question, language: BankLanguage): Cells {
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
      return { ...cells, key: truthsIn(language)[question.answer ? 0 : 1] };
    case 'short-answer':
      return { ...cells, options: acceptedAnswers(question), key: question.answer };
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

/** A cell holds answers that are wholly right, and nothing finer. */
function hasFinerMarking(question: Question): boolean {
  if (question.kind === 'numeric') return question.accepted.length > 1;
  if (question.kind !== 'short-answer' || !question.typed) return false;
  const { accepted, isCaseSensitive } = question.typed;
  const isFine = accepted.some(({ text, credit }) => credit !== 1 || WILDCARD.test(text));
  return isFine || isCaseSensitive || accepted.length > MOST_OPTIONS;
}

export function csvLosses(question: Question): Loss[] {
  if (['matching', 'ordering', 'gaps'].includes(question.kind)) return ['forReading'];
  return lossesWhere([
    ['picture', picturesOf(question).length > 0],
    ['formatting', contentsOf(question).flatMap(nodesOf).some(isFormatted)],
    ['marking', hasFinerMarking(question)],
  ]);
}
