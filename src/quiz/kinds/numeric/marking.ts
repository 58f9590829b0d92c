import * as z from 'zod';
import { type DecimalMark, decimalMarkOf } from '../../../lib/i18n/format.js';
import { fold } from '../../../lib/i18n/text.js';
import { clean } from '../../content/tidy.js';
import type { BankLanguage } from '../../details.js';
import type { Part } from '../kind.js';

/** The first answer within whose tolerance a number falls gives its credit. */
export const numericRuleSchema = z.object({
  accepted: z.array(z.object({ value: z.number(), tolerance: z.number(), credit: z.number() })),
  unit: z.string().nullable(),
  /** Set when it is dealt, by the bank's language. It is for showing: a pupil may type either. */
  decimalMark: z.literal(',').optional(),
});
export type NumericRule = z.infer<typeof numericRuleSchema>;

const DIGITS = String.raw`[.,]?\d(?:[\d.,]| (?=\d{3}(?!\d|/)))*`;
const POWER = String.raw`(?:e| ?[x×·*] ?10 ?\^ ?)\(?([+-]?\d{1,3})\)?`;
const UNIT = String.raw`(?:[\p{L}%°€$£][^\s]*(?: \p{L}\S*)*)?`;
const NUMBER: RegExp = new RegExp(
  `^([+-]?) ?(?:(\\d+) (?=\\d+/))?(${DIGITS})(?:${POWER}| ?/ ?(${DIGITS}))? ?(${UNIT})$`,
  'iu',
);
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺';
/** A unit cannot start like the rest of a number that was not understood, such as the `x10` of `3x10`. */
const UNFINISHED: RegExp = /^(?:[ex][-+]?\d|e$)/i;
/** Far above the error of floating point, and far below anything that a pupil means. */
const SLACK = 1e-12;

/** What digits with separators can mean: `1.500` is both one and a half and fifteen hundred. */
function readingsOf(digits: string): number[] {
  return [',', '.'].flatMap((mark) => {
    const [whole = '', decimals = '', ...more] = digits.split(mark);
    const isGrouped = /^(?:\d*|[1-9]\d{0,2}([., ])\d{3}(?:\1\d{3})*)$/.test(whole);
    if (!isGrouped || more.length > 0 || !/^[\d ]*$/.test(decimals)) return [];
    return Number(`${whole.replace(/\D/g, '')}.${decimals.replaceAll(' ', '')}`);
  });
}

/** Every number that a text can be read as, and the unit after it. Null if it is no number. */
export function readNumber(typed: string): { readings: number[]; unit: string } | null {
  const text = clean(typed)
    .replace(/[−–]/g, '-')
    .replace(
      /(?<=10)[⁰¹²³⁴-⁹⁻⁺]+/,
      (power) => `^${[...power].map((digit) => '0123456789-+'[RAISED.indexOf(digit)]).join('')}`,
    )
    .replace(/^([+-]?)10\^/, '$11x10^');
  const [, sign, whole = '0', digits, power = '0', divisor = '1', unit = ''] = NUMBER.exec(text) ?? [];
  if (digits === undefined || UNFINISHED.test(unit)) return null;
  const readings = readingsOf(digits)
    .flatMap((above) => readingsOf(divisor).map((below) => Number(whole) + (above * Number(`1e${power}`)) / below))
    .map((size) => (sign === '-' ? -size : size))
    .filter(Number.isFinite);
  return readings.length > 0 ? { readings: [...new Set(readings)], unit } : null;
}

/** The unit may be left out, but another than the question's makes the answer wrong. */
export function markNumeric({ accepted, unit }: NumericRule, typed: string): number {
  const given = readNumber(typed);
  const asCompared = (text: string): string => fold(text).replace(/[\s^·*.]/g, '');
  if (!given || (unit && given.unit && asCompared(given.unit) !== asCompared(unit))) return 0;
  const creditFor = (number: number): number =>
    accepted.find(
      ({ value, tolerance }) => Math.abs(number - value) <= tolerance + SLACK * (Math.abs(value) + tolerance),
    )?.credit ?? 0;
  return Math.max(...given.readings.map(creditFor));
}

/** The first answer that earns full credit. */
export function rightNumber({ accepted }: NumericRule): NumericRule['accepted'][number] | undefined {
  return accepted.find(({ credit }) => credit === 1);
}

/** Without the noise of floating point. */
export function decimalText(value: number, mark: DecimalMark = '.', digits = 15): string {
  return String(Number(value.toPrecision(digits))).replace('.', mark);
}

export function numberText(rule: NumericRule): string {
  return [decimalText(rightNumber(rule)?.value ?? Number.NaN, rule.decimalMark), rule.unit ?? []].flat().join(' ');
}

/** The rule with its numbers written as that language writes them. */
export function writtenIn<Rule extends NumericRule>(rule: Rule, language: BankLanguage): Rule {
  const written: Rule = { ...rule, decimalMark: ',' };
  if (decimalMarkOf(language) === '.') delete written.decimalMark;
  return written;
}

/** 0,5 and 1/2 are one answer, and so are 3 and 3 m where the question's unit is m. */
export function numericPart(rule: NumericRule): Part {
  const comparable = (text: string): string => {
    const { readings = [], unit = text } = readNumber(text) ?? {};
    return `${readings.join('|')} ${unit === rule.unit ? '' : unit}`.trim();
  };
  // Where the question has no unit, any words may follow a right number.
  const marked = (text: string): string => text.slice(0, text.length - (readNumber(text)?.unit.length ?? 0)).trim();
  return { isRight: (value) => markNumeric(rule, String(value)) === 1, typed: { comparable, marked } };
}
