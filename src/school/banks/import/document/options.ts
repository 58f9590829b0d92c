import { anyWord, plain, whole } from '../../../../lib/i18n/vocabulary.js';
import { type Content, type Element, joinContent } from '../../../../quiz/content/content.js';
import { faults } from '../messages.js';
import { Skip } from '../report.js';
import type { Draft, DraftOption } from './draft.js';
import { NO_TICK, numberLabel, TICK } from './labels.js';
import { cut, isAll, type Passage, without } from './passage.js';

/** A way to make an option stand out, which may or may not mean that it is right. */
export type Look = Element['type'] | 'star';

export interface Option {
  content: Content;
  isTicked: boolean;
  looks: Look[];
  /** Its content without the star, for when the star turns out to be a mark. */
  unstarred: Content;
}

export interface Parts {
  stem: Passage[];
  options: Option[];
  labels: 'letters' | 'numbers' | 'none';
}

const STYLES: Element['type'][] = ['strong', 'underline'];
const FIRST_MARK: RegExp = new RegExp(`^(?:(${TICK})|${NO_TICK}) ?`, 'u');
const LAST_MARK: RegExp = new RegExp(` ?(?:\\(?(${TICK})\\)?|[❌✗✘]\\uFE0F?)$`, 'u');
const REMARK: RegExp = new RegExp(
  ` ?(?:${TICK} ?)?(?:[([]([^()[\\]]{2,30})[)\\]]|(?:←|<-+|${TICK}) ?([\\p{L} !]{2,30}))$`,
  'u',
);
const SAYS_RIGHT: RegExp = whole(
  `(?:${anyWord('answer', 'option')} )?${anyWord('right')}(?: ${anyWord('answer', 'option')})?`,
  anyWord('answer'),
);
const SAYS_WRONG: RegExp = whole(anyWord('wrong'));
const STAR: RegExp = /^\*(?=[^*]+$) ?|(?<=^[^*]+?) ?(?:\*|\(\*\))$/;
const BULLET: RegExp = new RegExp(`^(?:[-•*+◦] |(?=${TICK}|${NO_TICK}))`, 'u');

/** Without the tick, the cross or the word "correct" at either end. */
function unmarked(passage: Passage): [Passage, isTicked: boolean] {
  const [before = '', tickBefore] = FIRST_MARK.exec(passage.text) ?? [];
  const [remark = '', bracketed, pointed] = REMARK.exec(passage.text) ?? [];
  const words = plain(bracketed ?? pointed ?? '');
  // "Turn (right)" may well be an option.
  const saysRight = SAYS_RIGHT.test(words) && words !== 'right';
  const [after = '', tickAfter] =
    saysRight || SAYS_WRONG.test(words) ? [remark, saysRight] : (LAST_MARK.exec(passage.text) ?? []);
  if (before.length + after.length >= passage.text.length) return [passage, false];
  return [cut(passage, before.length, passage.text.length - after.length), Boolean(tickBefore ?? tickAfter)];
}

function optionOf({ passages, isTicked }: Pick<DraftOption, 'passages' | 'isTicked'>): Option {
  const lines = passages.filter(({ text }) => text).map(unmarked);
  const content = joinContent(
    lines.map(([line]) => line.content),
    '\n',
  );
  const [only] = lines.length === 1 ? (lines[0] ?? []) : [];
  const star = only && only.text.length < 600 ? STAR.exec(only.text) : null;
  const unstarred =
    only && star ? (star.index === 0 ? cut(only, star[0].length) : cut(only, 0, star.index)).content : content;
  const looks: Look[] = STYLES.filter((style) => isAll(content, style));
  return {
    content,
    unstarred,
    isTicked: isTicked || lines.some(([, ticked]) => ticked),
    looks: star ? [...looks, 'star'] : looks,
  };
}

/** Options with no letters are the lines that end a question: numbered, with bullets, or bare below the question mark. */
function listedOptions(stem: Passage[]): Parts {
  const run = (lengthOf: (text: string) => number | undefined, labels: Parts['labels']): Parts | undefined => {
    const start =
      Math.max(
        0,
        stem.findLastIndex(({ text }) => lengthOf(text) === undefined),
      ) + 1;
    const options = stem
      .slice(start)
      .map((line) => optionOf({ passages: [cut(line, lengthOf(line.text) ?? 0)], isTicked: false }));
    return options.length > 1 ? { stem: stem.slice(0, start), options, labels } : undefined;
  };
  const isAsked = stem.some(({ text }) => /[?:]$/.test(text));
  return (
    run((text) => numberLabel(text)?.length, 'numbers') ??
    run((text) => BULLET.exec(text)?.[0].length, 'none') ??
    run((text) => (isAsked && !/[?:]$/.test(text) ? 0 : undefined), 'none') ?? { stem, options: [], labels: 'none' }
  );
}

/** Options set in two columns come as A, C, B, D. */
export function partsOf({ stem, options }: Draft): Parts {
  if (options.length === 0) return listedOptions(stem);
  return { stem, options: options.toSorted((a, b) => a.place - b.place).map(optionOf), labels: 'letters' };
}

export function requireLettersInOrder({ options }: Draft): void {
  const places = options.map(({ place }) => place).sort((a, b) => a - b);
  if (places.some((place, index) => place !== index)) throw new Skip(faults.say('letters'));
}

/** The one option that looks unlike the others, if there is just one. */
export function standingOut(options: Option[]): number | null {
  const marks = ({ looks }: Option): boolean =>
    looks.some((look) => options.some((other) => !other.looks.includes(look)));
  return options.filter(marks).length === 1 ? options.findIndex(marks) : null;
}

/** An option as pupils see it, with nothing that gives it away. */
export function shownOption({ content, unstarred, looks }: Option, isStarAMark: boolean): Content {
  return STYLES.filter((style) => looks.includes(style)).reduce<Content>(without, isStarAMark ? unstarred : content);
}
