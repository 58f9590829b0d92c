import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../web/render/context.js';
import { escapeHtml } from '../../../web/render/html.js';
import { renderInline } from '../../content/views.js';
import { messages } from '../../messages.js';
import type { Value } from '../kind.js';
import type { Look } from '../kind-views.js';
import type { Control } from './field.js';
import { views } from './views.js';

/** With more rows than this, they are set closer and in smaller type. */
const FEW_ROWS = 6;

interface Frame {
  look: Look;
  layout: string;
  rows: number;
  hint?: Phrase | null;
  /** Only for a form. It changes with the question, so that the next one's controls start empty. */
  id?: string;
}

/** What surrounds the parts of any kind. Only the pages that show it load its stylesheet. */
export function framed({ look, layout, rows, hint = null, id }: Frame, body: Renderable): Renderable {
  const classes = rows > FEW_ROWS ? `as-${layout} many` : `as-${layout}`;
  return (context) => {
    context.styles.add(look.partsStyle);
    if (id) context.styles.add('quiz/form');
    return views.template('frame', { id: id ?? null, classes, hint, body, send: id ? look : null })(context);
  };
}

/** What a pupil has typed is never taken for a formula. */
export function renderValue(control: Control, value: Value): Renderable {
  if (control.type === 'text') return () => `<bdi>${escapeHtml(String(value))}</bdi>`;
  // A bare number could be taken for one of the items.
  if (control.isOfPlaces) return ({ language }) => messages.in(language)('place', { number: Number(value) + 1 });
  return renderInline(typeof value === 'number' ? (control.options[value]?.text ?? '') : value);
}
