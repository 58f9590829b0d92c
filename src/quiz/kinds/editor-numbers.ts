import type { Form } from '../../lib/form.js';
import { Refusal } from '../../lib/refusal.js';
import { clean } from '../content/tidy.js';
import { messages } from '../messages.js';
import { cellOf } from './editor-rows.js';
import { readNumber } from './numeric/marking.js';

const DECIMAL: RegExp = /^[+-]?\d*[.,]?\d+(?:e[+-]?\d+)?$/i;
/** Enough for any credit, and few enough to drop the noise of floating point. */
const DIGITS = 14;

/** A number as a question's author writes it, or NaN. A lone point or comma is always the decimal one. */
export function readKeyNumber(typed: string): number {
  const text = clean(typed).replace('−', '-');
  if (DECIMAL.test(text)) return Number(text.replace(',', '.'));
  const read = readNumber(text);
  const [only = Number.NaN] = read?.readings.length === 1 && read.unit === '' ? read.readings : [];
  return only;
}

export function percentText(credit: number): string {
  return String(Number((credit * 100).toPrecision(DIGITS)));
}

/** The credit that a percentage stands for, or NaN. */
export function readPercent(typed: string): number {
  const percent = readKeyNumber(typed.replace('%', ''));
  return percent >= 0 && percent <= 100 ? Number((percent / 100).toPrecision(DIGITS)) : Number.NaN;
}

/** An answer whose credit is left empty is wholly right. */
export function creditAt(form: Form, row: number): number {
  return readPercent(clean(cellOf(form, 'credit', row)) || '100');
}

export function creditRefusal(form: Form, rows: number[]): Refusal | undefined {
  const faulty = rows.find((row) => Number.isNaN(creditAt(form, row)));
  return faulty === undefined ? undefined : new Refusal(messages.say('badCredit'), `credit-${faulty}`);
}
