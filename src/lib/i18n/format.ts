import { Recent } from '../recent.js';
import { type Language, localeOf, perLanguage } from './language.js';

/** Intl formatters are slow to make, so each is made once. */
function perLocale<Format>(make: (locale: string) => Format): (language: Language) => Format {
  return perLanguage((language) => make(localeOf(language)));
}

const euro: Intl.NumberFormatOptions = { style: 'currency', currency: 'EUR' };
const numbers = perLocale((locale) => new Intl.NumberFormat(locale, { maximumFractionDigits: 1 }));
const hundredths = perLocale((locale) => new Intl.NumberFormat(locale, { maximumFractionDigits: 2 }));
const wholeEuros = perLocale((locale) => new Intl.NumberFormat(locale, { ...euro, maximumFractionDigits: 0 }));
const eurosAndCents = perLocale((locale) => new Intl.NumberFormat(locale, euro));
const percents = perLocale((locale) => new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 1 }));
const dates = perLocale((locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }));
const wholeDays = perLocale((locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'full', timeZone: 'UTC' }));
const days = perLocale((locale) => new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short' }));
const lists = perLocale((locale) => new Intl.ListFormat(locale));
const languageNames = perLocale((locale) => new Intl.DisplayNames(locale, { type: 'language' }));

export function formatNumber(value: number, language: Language): string {
  return numbers(language).format(value);
}

export function formatHundredths(value: number, language: Language): string {
  return hundredths(language).format(value);
}

/** Every pupil's screen shows the same few prizes. */
const amounts = new Recent<string>(500);

export function formatEuros(euros: number, language: Language): string {
  const key = `${language} ${euros}`;
  const format = Number.isInteger(euros) ? wholeEuros : eurosAndCents;
  return amounts.get(key) ?? amounts.keep(key, format(language).format(euros));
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
