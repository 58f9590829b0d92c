import * as z from 'zod';
import { tidy } from '../../../lib/i18n/text.js';
import { clean } from '../../content/tidy.js';
import type { Part } from '../kind.js';

/** In `text`, a `*` matches anything and `\*` is a star. The first answer that matches gives its credit. */
export const typedRuleSchema = z.object({
  accepted: z.array(z.object({ text: z.string(), credit: z.number() })),
  isCaseSensitive: z.boolean(),
});
export type TypedRule = z.infer<typeof typedRuleSchema>;

const WILDCARD: RegExp = /(?<!\\)\*/;

/** The accepted text that matches only `text` itself. */
export function literally(text: string): string {
  return text.replaceAll('*', '\\*');
}

/** A text that earns full credit, or '' if none does. One without a wildcard is preferred. */
export function modelAnswer({ accepted }: TypedRule): string {
  const right = accepted.filter(({ credit }) => credit === 1).map(({ text }) => text);
  const best = right.find((text) => !WILDCARD.test(text)) ?? right[0] ?? '';
  // A star that stands only inside, as in `P*T`, is most often meant as a star, and it matches itself too.
  const pieces = best.split(WILDCARD);
  return clean(pieces.join(pieces.includes('') ? '' : '*').replaceAll('\\*', '*'));
}

/** Typed text as it is compared. Accents count; joiners, the shape of an apostrophe and runs of spaces do not. */
export function comparable(text: string, isCaseSensitive = false): string {
  const plain = tidy(clean(text))
    .normalize('NFC')
    .replace(/[‘’ʼ´`]/g, "'");
  return isCaseSensitive ? plain : plain.toLowerCase();
}

/** It uses no regular expression, since one with many wildcards can take for ever. */
function matches(pattern: string, text: string): boolean {
  const [first = '', ...rest] = pattern.split(WILDCARD).map((piece) => piece.replaceAll('\\*', '*'));
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return text.slice(position).endsWith(last);
}

function firstMatch(
  { accepted, isCaseSensitive }: TypedRule,
  typed: string,
): TypedRule['accepted'][number] | undefined {
  const given = comparable(typed, isCaseSensitive);
  return accepted.find(({ text }) => matches(comparable(text, isCaseSensitive), given));
}

export function markTyped(rule: TypedRule, typed: string): number {
  return firstMatch(rule, typed)?.credit ?? 0;
}

/** A pupil can put any words where a wildcard stands, so the class reads only the teacher's. */
function withoutWildcards(rule: TypedRule, typed: string): string {
  const match = firstMatch(rule, typed);
  return match && WILDCARD.test(match.text) ? modelAnswer({ ...rule, accepted: [match] }) || '…' : typed;
}

export function typedPart(rule: TypedRule): Part {
  return {
    isRight: (value) => markTyped(rule, String(value)) === 1,
    typed: {
      comparable: (text) => comparable(text, rule.isCaseSensitive),
      marked: (text) => withoutWildcards(rule, text),
    },
  };
}
