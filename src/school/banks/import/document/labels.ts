import { anyWord, plain, whole } from '../../../../lib/i18n/vocabulary.js';

/** What starts a line, and how many characters it takes. */
export interface Label {
  length: number;
}

export interface NumberLabel extends Label {
  number: number;
  /** How it is written, such as `.` or `)`. */
  style: string;
}

export interface OptionLabel extends Label {
  /** From 0, for A. */
  place: number;
  isTicked: boolean;
}

export const TICK = String.raw`(?:[✅✓✔☑☒🗹]\uFE0F?|\[[xX✓]\])`;
export const NO_TICK = String.raw`(?:[❌✗✘☐□○◯⬜]\uFE0F?|\[ ?\]|\( \))`;

const NUMBER: RegExp = /^\(?(\d{1,5})(\.-|\.?[ºª]\.?|\.?\)|\.(?!\d)|\uFE0F?\u20E3| ?[-–](?= ?[\p{L}¿]{2})) ?/u;
const NAMED_NUMBER: RegExp =
  /^[^\p{L}\p{N}]{0,4}(\p{L}{1,12})\.? ?(?:n\.?[º°o]\.? ?|#)?(\d{1,5})(?:\.-|[.):](?!\d)| ?[-–—] |$| (?=[\p{Lu}¿(])) ?/u;
const QUESTION: RegExp = whole(anyWord('question'), 'q', 'p');
const OPTION: RegExp = new RegExp(
  String.raw`^(?:[-•*+◦] )?(?:(${TICK} ?|\*(?! ))|${NO_TICK} ?)?[([]?([a-jA-J])(?:\.-|\.?\)|\]| ?\.(?!\p{L}\.)|:(?= )| [-–](?= )) ?`,
  'u',
);

const ANSWER: string = anyWord('answer');
const CHOSEN: string = anyWord('answer', 'option', 'letter');
const RIGHT: string = anyWord('right');
const ARTICLE = `(?:${anyWord('article')} )?`;
const RIGHT_ANSWER = `${ARTICLE}(?:${RIGHT} ${CHOSEN}(?: s)?|${CHOSEN}(?: s)? ${RIGHT}|${ANSWER}|${anyWord('key')})`;
const KEY: RegExp = whole(`${RIGHT_ANSWER}(?: ${anyWord('is')})?`, RIGHT, 'r', 'rta', 'sol');
const KEY_SENTENCE: RegExp = whole(`${RIGHT_ANSWER} ${anyWord('is')}`);
const EXPLANATION: RegExp = whole(anyWord('explanation'));
const KEY_HEADING: RegExp = new RegExp(`^(?:${RIGHT_ANSWER}(?: \\S+){0,3}|(?:\\S+ ){1,2}${anyWord('key', 'answer')})$`);
const OPTIONS_HEADING: RegExp = whole(anyWord('option', 'answer'));
const BEFORE_COLON: RegExp = /^([^:=→\d]{1,45}?)(?: ?[:=→]| [-–—] |\/ ) ?/u;

export function numberLabel(text: string): NumberLabel | null {
  const [mark, digits, style = ''] = NUMBER.exec(text) ?? [];
  if (mark) return { length: mark.length, number: Number(digits), style };
  const [named, word = '', number] = NAMED_NUMBER.exec(text) ?? [];
  return named && QUESTION.test(plain(word)) ? { length: named.length, number: Number(number), style: 'named' } : null;
}

export function optionLabel(text: string): OptionLabel | null {
  const [mark, tick, letter = ''] = OPTION.exec(text) ?? [];
  return mark ? { length: mark.length, place: letter.toLowerCase().charCodeAt(0) - 97, isTicked: Boolean(tick) } : null;
}

function wordLabel(text: string, words: RegExp): Label | null {
  const [mark, name = ''] = BEFORE_COLON.exec(text) ?? [];
  return mark && words.test(plain(name)) ? { length: mark.length } : null;
}

/** "Answer:", in any of its wordings. */
export function keyLabel(text: string): Label | null {
  return wordLabel(text, KEY);
}

/** "The right answer is", with no colon. */
export function keySentence(text: string): Label | null {
  const ends = [...text.slice(0, 50).matchAll(/ /g)].map(({ index }) => index + 1);
  const length = ends.find((end) => KEY_SENTENCE.test(plain(text.slice(0, end))));
  return length ? { length } : null;
}

export function explanationLabel(text: string): Label | null {
  return wordLabel(text, EXPLANATION);
}

/** "Question:" or "Q:", with no number. */
export function questionLabel(text: string): Label | null {
  return /^\p{L}+ ?:/u.test(text) ? wordLabel(text, QUESTION) : null;
}

export function isKeyHeading(text: string): boolean {
  return (
    text.length < 60 && !text.endsWith('?') && !numberLabel(text) && !optionLabel(text) && KEY_HEADING.test(plain(text))
  );
}

export function isOptionsHeading(text: string): boolean {
  return text.endsWith(':') && OPTIONS_HEADING.test(plain(text));
}
