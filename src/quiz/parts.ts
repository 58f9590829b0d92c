import { askedKindOf, type Dealt } from './kinds/index.js';
import { type Part, partsOf, type Response, type Value } from './kinds/kind.js';
import type { Standing } from './ruling.js';

/** Stands for a typed text that the viewer may not read. */
const WITHHELD = '…';

/** One part of a closed question, marked as the teacher has ruled. */
export interface RuledPart {
  isTyped: boolean;
  valueIn(response: Response): Value;
  /** Values that come out the same are one answer. */
  comparable(value: Value): string;
  /** `right` is by the question's own rule. Whatever is chosen and not typed is at least `shown`. */
  standingOf(value: Value): Standing | 'right';
  /** The value as the whole class may read it, or null if it may not. */
  forClass(value: Value): Value | null;
}

function ruledPart({ rulings }: Dealt, { valueIn, isRight, typed }: Part, index: number): RuledPart {
  const comparable = (value: Value): string => typed?.comparable(String(value)) ?? String(value);
  const standingOf = (value: Value): Standing | 'right' => {
    if (value !== '' && isRight(value)) return 'right';
    if (!typed || value === '') return 'shown';
    return rulings?.find(({ part, text }) => part === index && text === comparable(value))?.standing ?? 'hidden';
  };
  return {
    isTyped: typed !== undefined,
    valueIn: valueIn ?? ((response) => partsOf(response)[index] ?? ''),
    comparable,
    standingOf,
    forClass(value: Value): Value | null {
      const standing = standingOf(value);
      if (standing === 'right') return typed?.marked?.(String(value)) ?? value;
      return standing === 'hidden' ? null : value;
    },
  };
}

/** Empty for a question that is answered with one option. */
export function ruledParts(question: Dealt): RuledPart[] {
  return askedKindOf(question)
    .parts(question)
    .map((part, index) => ruledPart(question, part, index));
}

export function countsAsRight(standing: Standing | 'right'): boolean {
  return standing === 'right' || standing === 'accepted';
}

function withTyped(question: Dealt, response: Response, change: (value: Value, part: RuledPart) => Value): Response {
  const parts = ruledParts(question);
  const changed = (value: Value, index: number): Value => (parts[index]?.isTyped ? change(value, parts[index]) : value);
  return Array.isArray(response) ? response.map(changed) : changed(response, 0);
}

/** The response as it is marked: each text that the teacher has accepted gives way to the right one. */
export function asAccepted(question: Dealt, response: Response): Response {
  if (!question.rulings) return response;
  const right = askedKindOf(question).rightResponse(question);
  return withTyped(question, response, (value, part) =>
    part.standingOf(value) === 'accepted' ? part.valueIn(right) : value,
  );
}

/** A response for other people's screens. While the question is open, even a right text is withheld. */
export function forClass(question: Dealt, response: Response | null, isRevealed: boolean): Response | null {
  if (response === null) return null;
  return withTyped(question, response, (value, part) => (isRevealed ? part.forClass(value) : null) ?? WITHHELD);
}
