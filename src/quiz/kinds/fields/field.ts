import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Content } from '../../content/content.js';

/**
 * Something to type, or to choose from a list. A number in a response indexes the list's options.
 * A list of places, 1, 2, 3…, needs no legend, and the reveal stands in their order.
 */
export type Control =
  { type: 'text'; unit: string | null } | { type: 'list'; options: ListOption[]; isOfPlaces?: boolean };

export interface ListOption {
  value: string;
  text: string;
}

export interface Field {
  label: Content;
  control: Control;
}

/** A kind's form, with a field for each of its parts. */
export interface Fields {
  /** `single` is one text, `rows` has a label and a control a line, and `text` puts them in the question's own gaps. */
  layout: 'single' | 'rows' | 'text';
  hint: Phrase | null;
  fields: Field[];
}

/** The name of the controls, and what a refusal calls the one at `index`. */
export function namesOf({ layout }: Fields, index: number): { name: string; field: string } {
  return layout === 'single' ? { name: 'answer', field: 'answer' } : { name: 'part', field: `part-${index}` };
}

export function singleField(unit: string | null): Fields {
  return { layout: 'single', hint: null, fields: [{ label: '', control: { type: 'text', unit } }] };
}
