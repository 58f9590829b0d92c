/** Typed text as it is kept: composed, on one line, single-spaced, with nothing invisible but emoji joiners. */
export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/(?!(?<=\p{Extended_Pictographic}|\uFE0F)\u200D)[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/ {2,}/g, ' ')
    .trim();
}

/** Text as it is compared: whatever its case, accents or stray spaces. */
export function fold(text: string): string {
  return tidy(text).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Length in characters as people count them, near enough: an emoji is not two. */
export function lengthOf(text: string): number {
  return [...text].length;
}
