import type { Random } from '../../../engine/random.js';
import { shuffle } from '../../../engine/random.js';
import { fold } from '../../../lib/i18n/text.js';

const ABOUT_THE_REST: RegExp =
  /^(all|none|both|neither) of (the above|these|them|the others)|^(todas|todos|ninguna|ninguno|ambas)\b.*\b(anteriores|correctas?|ciertas?)\b/;
/** Such as "A and B", which only makes sense in the order written. */
const NAMES_OTHER_OPTIONS: RegExp =
  /^(both |la |las |options? |opciones |respuestas )?[a-f]\)?(, [a-f]\)?)* (and|y) (la )?[a-f]\b/;

/** Shuffles the options, but keeps "all of the above" last and true/false in order. */
export function orderOf(options: string[], keepOrder: boolean, random: Random): number[] {
  const indexes = options.map((_, index) => index);
  const folded = options.map(fold);
  const isTrueFalse = folded.every((option) => ['true', 'false', 'verdadero', 'falso'].includes(option));
  if (keepOrder || isTrueFalse || folded.some((option) => NAMES_OTHER_OPTIONS.test(option))) return indexes;
  const last = indexes.filter((index) => ABOUT_THE_REST.test(folded[index] ?? ''));
  const others = indexes.filter((index) => !last.includes(index));
  return [...shuffle(others, random), ...last];
}
