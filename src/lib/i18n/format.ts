import { type Language, perLanguage } from './language.js';

// Intl formatters are slow to make, so each is made once.
const euro: Intl.NumberFormatOptions = { style: 'currency', currency: 'EUR' };
const numbers = perLanguage((language) => new Intl.NumberFormat(language, { maximumFractionDigits: 1 }));
const hundredths = perLanguage((language) => new Intl.NumberFormat(language, { maximumFractionDigits: 2 }));
const wholeEuros = perLanguage((language) => new Intl.NumberFormat(language, { ...euro, maximumFractionDigits: 0 }));
const eurosAndCents = perLanguage((language) => new Intl.NumberFormat(language, euro));
const percents = perLanguage(
  (language) => new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 1 }),
);
const dates = perLanguage((language) => new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' }));
const wholeDays = perLanguage((language) => new Intl.DateTimeFormat(language, { dateStyle: 'full', timeZone: 'UTC' }));
const days = perLanguage((language) => new Intl.DateTimeFormat(language, { day: 'numeric', month: 'short' }));
const lists = perLanguage((language) => new Intl.ListFormat(language));
const languageNames = perLanguage((language) => new Intl.DisplayNames(language, { type: 'language' }));

export function formatNumber(value: number, language: Language): string {
  return numbers(language).format(value);
}

export function formatHundredths(value: number, language: Language): string {
  return hundredths(language).format(value);
}

export function formatEuros(euros: number, language: Language): string {
  return (Number.isInteger(euros) ? wholeEuros : eurosAndCents)(language).format(euros);
}

/** `share` is a fraction: 0.5 is 50%. */
export function formatPercent(share: number, language: Language): string {
  return percents(language).format(share);
}

export function formatDate(milliseconds: number, language: Language): string {
  return dates(language).format(milliseconds);
}

/** `day` is YYYY-MM-DD. */
export function formatDay(day: string, language: Language): string {
  return wholeDays(language).format(Date.parse(day));
}

/** Such as "Jan 12". */
export function formatShortDay(milliseconds: number, language: Language): string {
  return days(language).format(milliseconds);
}

export function formatList(items: string[], language: Language): string {
  return lists(language).format(items);
}

export function formatLanguage(tag: string, language: Language): string {
  return languageNames(language).of(tag) ?? tag;
}

const decimalMarks = new Map<string, DecimalMark>();
export type DecimalMark = '.' | ',';

/** `tag` may be any language, and not only one of the interface's. */
export function decimalMarkOf(tag: string): DecimalMark {
  const mark = decimalMarks.get(tag) ?? ((0.5).toLocaleString(tag).includes(',') ? ',' : '.');
  decimalMarks.set(tag, mark);
  return mark;
}
