import type { Renderable, RenderContext } from '../../../web/render/context.js';
import { splitFormulas } from '../../content/formulas.js';
import { spokenText } from '../../content/spoken.js';
import { renderInline, renderWithGaps } from '../../content/views.js';
import type { ShownDetails } from '../../details.js';
import { messages } from '../../messages.js';
import { partsOf } from '../kind.js';
import type { Answering } from '../kind-views.js';
import { type Fields, type ListOption, namesOf } from './field.js';
import { framed, renderValue } from './frame-views.js';
import { type ControlModel, type Legend, views } from './views.js';

/** A phone's list cuts off an option with more characters than this. */
const LONG_OPTION = 40;

/** A list cannot draw a formula. Its options then get letters, by which they are found in the legend. */
function needsLetters(options: ListOption[]): boolean {
  return options.some(({ text }) => splitFormulas(text).some((piece) => typeof piece !== 'string'));
}

function letterAt(index: number): string {
  return (index + 10).toString(36).toUpperCase();
}

/** Whoever has the lists themselves gets only those that are hard to read there. */
function legendsOf({ layout, fields }: Fields, hasLists: boolean): Legend[] {
  const lists = new Map<string, { gaps: string[]; options: ListOption[] }>();
  for (const [index, { control }] of fields.entries()) {
    if (control.type !== 'list' || control.isOfPlaces) continue;
    const { options } = control;
    if (hasLists && !needsLetters(options) && options.every(({ text }) => text.length <= LONG_OPTION)) continue;
    const key = JSON.stringify(options);
    lists.set(key, { options, gaps: [...(lists.get(key)?.gaps ?? []), `(${index + 1})`] });
  }
  return [...lists.values()].map(({ gaps, options }) => {
    const isLettered = needsLetters(options);
    return {
      gaps: layout === 'text' ? gaps.join(' ') : '',
      options: options.map(({ text }, index) => ({
        letter: isLettered ? letterAt(index) : '',
        text: renderInline(text),
      })),
    };
  });
}

function listed(options: ListOption[], { language }: RenderContext): ListOption[] {
  if (!needsLetters(options)) return options;
  return options.map(({ value, text }, index) => ({
    value,
    text: `${letterAt(index)}: ${spokenText(text, language)}`,
  }));
}

function controlsOf(form: Fields, id: string, language: string, context: RenderContext): ControlModel[] {
  const errors = form.fields.map((_, index) => context.takeRefusals(namesOf(form, index).field));
  const faulty = errors.findIndex(Boolean);
  return form.fields.map(({ control }, index) => {
    const { name } = namesOf(form, index);
    return {
      id: `${id}-${index}`,
      name,
      language,
      gap: form.layout === 'text' ? index + 1 : null,
      // A form that is refused as a whole may have been meant for an earlier question.
      value: faulty < 0 ? '' : (context.typed?.list(name)[index] ?? ''),
      error: errors[index] ?? '',
      hasFocus: index === Math.max(0, faulty),
      unit: control.type === 'text' ? control.unit : null,
      options: control.type === 'list' ? listed(control.options, context) : null,
    };
  });
}

function formBody(form: Fields, { shown, language }: Answering<ShownDetails>, id: string): Renderable {
  return (context) => {
    const controls = controlsOf(form, id, language, context);
    const legends = legendsOf(form, true);
    if (form.layout === 'single') return controls.map((control) => views.template('single', control)(context)).join('');
    if (form.layout === 'text') {
      const text = renderWithGaps(
        shown.text,
        controls.map((control) => views.template('control', control)),
      );
      return views.template('text', { language, text, legends })(context);
    }
    const rows = controls.map((control, index) => ({ control, label: renderInline(form.fields[index]?.label ?? '') }));
    return views.template('rows', { language, rows, legends })(context);
  };
}

/** It holds no field, so that a page without scripts goes on following the game. */
function waiting(form: Fields, { language, look, response = null }: Answering<ShownDetails>): Renderable {
  const { layout, fields } = form;
  const values = response === null ? null : partsOf(response);
  const rows = (values || layout === 'rows' ? fields : []).map(({ label, control }, index) => ({
    label: label === '' ? null : renderInline(label),
    given: values && renderValue(control, values[index] === '' ? '—' : (values[index] ?? '')),
  }));
  const legends = values ? [] : legendsOf(form, false);
  const [first] = fields;
  const unit = first?.control.type === 'text' ? first.control.unit : null;
  const task = layout === 'single' ? messages.say(unit ? 'typeItIn' : 'typeIt', { unit: unit ?? '' }) : form.hint;
  const frame = { look, layout: layout === 'single' ? layout : 'list', rows: rows.length, hint: values ? null : task };
  return framed(frame, views.template('waiting', { language, rows, legends }));
}

/** The form of a kind that is answered by filling in fields and pressing Send. */
export function fieldsAnswering(form: Fields, model: Answering<ShownDetails>): Renderable {
  if (!model.canAnswer) return waiting(form, model);
  const id = `parts-${model.serial}`;
  const frame = { id, look: model.look, layout: form.layout, rows: form.fields.length, hint: form.hint };
  return framed(frame, formBody(form, model, id));
}
