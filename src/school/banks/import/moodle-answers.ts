import { clean } from '../../../quiz/content/tidy.js';
import { excerptOf } from '../../../quiz/fault.js';
import type { NumericRule } from '../../../quiz/kinds/numeric/marking.js';
import type { TypedRule } from '../../../quiz/kinds/short-answer/marking.js';
import { faults } from './messages.js';
import { Skip } from './report.js';

export interface Answer<Written> {
  content: Written;
  /** A percentage of the mark. */
  weight: number;
}

const NUMBER: RegExp = /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?$/i;

/** Without the noise that floating point leaves in the last digits. */
export function rounded(number: number): number {
  return Number(number.toPrecision(14));
}

export function creditOf(weight: number): number {
  return rounded(Math.min(Math.max(weight, 0), 100) / 100);
}

/** Takes `%50%` off the start of an answer. */
export function weighted(written: string, otherwise: number): Answer<string> {
  const [mark = '', percent] = /^\s*%(-?\d+(?:[.,]\d+)?)%/.exec(written) ?? [];
  return { content: written.slice(mark.length), weight: percent ? Number(percent.replace(',', '.')) : otherwise };
}

/** Wrong answers after the last that scores are there only for their feedback. */
function scoring<Written>(answers: Answer<Written>[]): Answer<Written>[] {
  return answers.slice(0, answers.findLastIndex(({ weight }) => weight > 0) + 1);
}

export function typedRuleOf(answers: Answer<string>[], isCaseSensitive: boolean): TypedRule {
  const accepted = scoring(answers).map(({ content, weight }) => ({ text: clean(content), credit: creditOf(weight) }));
  return { accepted: accepted.filter(({ text }) => text !== ''), isCaseSensitive };
}

/** A comma is a decimal one, as in Moodle, which never groups digits in a key. */
export function numberOf(written: string): number {
  const text = written.trim().replace('−', '-');
  if (text.length > 100 || !NUMBER.test(text)) throw new Skip(faults.say('notANumber', { text: excerptOf(text, 30) }));
  return Number(text.replace(',', '.'));
}

/** `19.6:0.4` or `1..5`. */
function rangeOf(written: string): { value: number; tolerance: number } {
  const [, from, to] = /^(.{1,100}?)\.\.(.+)$/s.exec(written) ?? [];
  if (from && to) {
    const [low, high] = [numberOf(from), numberOf(to)];
    return { value: rounded((low + high) / 2), tolerance: rounded(Math.abs(high - low) / 2) };
  }
  const [value = '', ...rest] = written.split(':');
  return { value: numberOf(value), tolerance: Math.abs(numberOf(rest.join(':').trim() || '0')) };
}

/** The answer `*` stands for any other number. */
export function numericRuleOf(answers: Answer<string>[], unit: string | null = null): NumericRule {
  const numbers = scoring(answers.filter(({ content }) => !/^\s*(?:\*|$)/.test(content)));
  return { accepted: numbers.map(({ content, weight }) => ({ ...rangeOf(content), credit: creditOf(weight) })), unit };
}
