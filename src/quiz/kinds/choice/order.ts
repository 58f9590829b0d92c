import { type Random, shuffle } from '../../../engine/random.js';
import { anyWord, plain, whole } from '../../../lib/i18n/vocabulary.js';

const ALL_OR_NONE: string = anyWord('allOrNone');
const THE_REST: string = anyWord('above', 'others', 'right', 'wrong', 'answer', 'option');
const ARTICLE = `(?:${anyWord('article')} )?`;

const TRUTH: RegExp = whole(anyWord('true', 'false'));
/** Such as "All of the above", "None is right" or just "Both". */
const ABOUT_THE_REST: RegExp = new RegExp(
  `^${ARTICLE}${ALL_OR_NONE}(?:$| (?:\\S+ ){0,4}${THE_REST}\\b)|^${THE_REST} (?:\\S+ ){0,2}${ALL_OR_NONE}\\b`,
);
const POINTS_UP: RegExp = new RegExp(`\\b${anyWord('above')}\\b`);
/** Such as "A and B", "Only C" or "The previous answer", which make sense only in the order written. */
const NAMES_OTHERS: RegExp = new RegExp(
  [
    `(?:^| )[a-f] ${anyWord('and', 'or')} ${ARTICLE}[a-f](?: |$)`,
    `^${ARTICLE}${anyWord('answer', 'option')} [a-f1-6] \\S`,
    `^${anyWord('only')} ${ARTICLE}[a-f]$|^[a-f] ${anyWord('only')}$`,
    `^${ARTICLE}(?:${anyWord('answer', 'option')} ${anyWord('above')}|${anyWord('above')} ${anyWord('answer', 'option')})\\b`,
  ].join('|'),
);
const LETTERS: RegExp = /^[A-F](?: ?[,+&/] ?[A-F])+\.?$/;

/** Shuffles the options, but keeps "all of the above" last, and keeps the order wherever the meaning may hang on it. */
export function orderOf(options: string[], keepOrder: boolean, random: Random): number[] {
  const indexes = options.map((_, index) => index);
  if (keepOrder || options.some((option) => LETTERS.test(option))) return indexes;
  const words = options.map(plain);
  if (words.every((option) => TRUTH.test(option)) || words.some((option) => NAMES_OTHERS.test(option))) return indexes;
  const last = indexes.filter((index) => ABOUT_THE_REST.test(words[index] ?? ''));
  const others = indexes.filter((index) => !last.includes(index));
  // Written in the middle, "both of the above" does not cover the options below it.
  const coversSome = (index: number): boolean =>
    index > 1 && index < Math.max(...others) && POINTS_UP.test(words[index] ?? '');
  return last.some(coversSome) ? indexes : [...shuffle(others, random), ...last];
}
