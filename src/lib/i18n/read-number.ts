/** Digits, or groups of three apart by one kind of separator: 1000, 1.000, 1,000 or 1 000. */
const WHOLE: RegExp = /^(?:\d+|[1-9]\d{0,2}([., ])\d{3}(?:\1\d{3})*)$/;

/** A whole number as Spanish or English speakers type it, or null. */
export function readWholeNumber(typed: string): number | null {
  const text = typed.replace(/\s/g, ' ').trim();
  if (!WHOLE.test(text)) return null;
  return Math.min(Number(text.replace(/\D/g, '')), Number.MAX_SAFE_INTEGER);
}

/** Money in cents, or null. Three digits after a separator are thousands; one or two are cents. */
export function readCents(typed: string): number | null {
  const text = typed.trim().replace(/^[€$£]|(?:€|euros?)$/i, '');
  const [, whole = text, mark, decimals = ''] = /^(.*)([.,])(\d{1,2})\s?$/.exec(text) ?? [];
  if (mark && whole.includes(mark)) return null;
  const units = mark && whole === '' ? 0 : readWholeNumber(whole);
  return units === null ? null : units * 100 + Number(decimals.padEnd(2, '0'));
}
