import type { Field, Fields } from '../fields/field.js';
import { messages, type ShownGap, type ShownGaps } from './kind.js';

function fieldOf({ type, options, unit }: ShownGap, index: number): Field {
  const label = `(${index + 1})`;
  if (type !== 'choice') return { label, control: { type: 'text', unit } };
  return { label, control: { type: 'list', options: options.map((text) => ({ value: text, text })) } };
}

export function gapFields({ gaps }: ShownGaps): Fields {
  return { layout: 'text', hint: messages.say('fillThem'), fields: gaps.map(fieldOf) };
}
