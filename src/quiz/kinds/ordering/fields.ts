import type { Fields } from '../fields/field.js';
import { messages, type ShownOrdering } from './kind.js';

export function orderingFields({ items }: ShownOrdering): Fields {
  const options = items.map((_, place) => ({ value: String(place + 1), text: String(place + 1) }));
  const fields = items.map((label) => ({ label, control: { type: 'list', options, isOfPlaces: true } as const }));
  return { layout: 'rows', hint: messages.say('numberThem'), fields };
}
