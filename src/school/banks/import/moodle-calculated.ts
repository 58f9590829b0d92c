import { excerptOf } from '../../../quiz/fault.js';
import { calculate } from './arithmetic.js';
import { faults } from './messages.js';
import { numberOf, rounded } from './moodle-answers.js';
import { type Field, settingOf, textIn } from './moodle-fields.js';
import { Skip } from './report.js';
import { childOf, childrenOf } from './xml.js';

const VARIABLE: RegExp = /\{([a-z][\w -]*)\}/gi;
const FORMULA: RegExp = /\{=((?:[^{}]|\{[^{}]*\}){1,1000})\}/g;
const [NOMINAL, SIGNIFICANT_FIGURES] = ['2', '2'];

/** The first of the sets of values that a calculated question has stored. */
export class DataSet {
  readonly #values = new Map<string, number>();

  constructor(question: Field) {
    for (const definition of childrenOf(childOf(question, 'dataset_definitions'), 'dataset_definition')) {
      const items = childrenOf(childOf(definition, 'dataset_items'), 'dataset_item');
      const first = items.find((item) => settingOf(item, 'number') === '1');
      if (!first) throw new Skip(faults.say('noDataSet'));
      this.#values.set(settingOf(definition, 'name'), numberOf(settingOf(first, 'value')));
    }
    if (this.#values.size === 0) throw new Skip(faults.say('noDataSet'));
  }

  #valueOf(formula: string): number {
    const value = calculate(formula.replace(VARIABLE, (_, name: string) => `(${this.#values.get(name)})`));
    if (!Number.isFinite(value)) throw new Skip(faults.say('badCalculation', { formula: excerptOf(formula, 40) }));
    return rounded(value);
  }

  /** The text with its `{a}` and `{={a}*2}` as numbers. Those of an option are rounded as that option says. */
  filledIn(text: string, option?: Field): string {
    return text
      .replace(FORMULA, (_, formula: string) => String(asDisplayed(this.#valueOf(formula), option)))
      .replace(VARIABLE, (written, name: string) => String(this.#values.get(name) ?? written));
  }

  /** An answer as `value:tolerance`. */
  rangeOf(answer: Field): string {
    if (textIn(answer) === '*') return '*';
    const value = this.#valueOf(textIn(answer));
    const margin = Math.abs(numberOf(settingOf(answer, 'tolerance') || '0'));
    const tolerance = rounded(settingOf(answer, 'tolerancetype') === NOMINAL ? margin : margin * Math.abs(value));
    // The answer is shown to the class, so it drops the digits that are too small to matter.
    const digits = Math.ceil(Math.log10(Math.abs(value) / tolerance)) + 2;
    return digits >= 1 && digits < 14
      ? `${value.toPrecision(digits)}:${tolerance.toPrecision(3)}`
      : `${value}:${tolerance}`;
  }
}

function asDisplayed(value: number, option: Field): number {
  const length = Number.parseInt(settingOf(option, 'correctanswerlength'), 10);
  if (!(length >= 0 && length < 15)) return value;
  const isFigures = settingOf(option, 'correctanswerformat') === SIGNIFICANT_FIGURES;
  return Number(isFigures ? value.toPrecision(length || 1) : value.toFixed(length));
}
