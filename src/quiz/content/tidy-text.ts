const RIGHT_TO_LEFT: RegExp = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const DIRECTION_MARKS: RegExp = /[\u200E\u200F\u061C]/g;
/** Joiners are part of the spelling in Persian and in the scripts of India, and they hold an emoji together. */
const NEEDED: RegExp =
  /[\t\n\u200E\u200F\u061C]|(?<=[\u0600-\u0DFF])[\u200C\u200D]|(?<=\p{Extended_Pictographic}|\uFE0F)\u200D/u;
const INVISIBLE: RegExp = new RegExp(`(?!${NEEDED.source})[\\p{Cc}\\p{Cf}\\p{Cs}]`, 'gu');

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text.replace(DIRECTION_MARKS, ''));
}

export function withoutDirectionMarks(text: string): string {
  return text.replace(DIRECTION_MARKS, '');
}

/** Keeps every space and tab. */
export function tidyCode(code: string): string {
  return code
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\t\n]/g, ' ')
    .replace(INVISIBLE, '')
    .normalize('NFC');
}

/** Keeps line breaks, and a space at either end, where a neighbouring node may need it. */
export function tidyWords(text: string): string {
  return tidyCode(text)
    .replace(/[ \t]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n');
}
