import type { RenderContext } from './context.js';

interface Labelled {
  name: string;
  label: string;
  hint?: string;
  /** For fields that share a name. A refusal then names its field as `name-index`. */
  index?: number;
  /** Only where two fields of one name would otherwise share an id. */
  id?: string;
}

export interface FieldOptions extends Labelled {
  type?: 'text' | 'password' | 'numeric' | 'decimal' | 'code' | 'pin' | 'date' | 'textarea' | 'file' | 'files';
  value?: string | number;
  autofocus?: boolean;
  autocomplete?: string;
  /** For a file: the types to offer. */
  accept?: string;
}

export interface Option {
  value: string | number;
  label: string;
}

export interface SelectOptions extends Labelled {
  options: Option[];
  value?: string | number;
  /** With scripts, a change presses the button of this id. Give that button the class `without-scripts`. */
  submitsWith?: string;
}

export interface ChoicesOptions extends Labelled {
  options: Option[];
  /** One value gives radio buttons, a list gives checkboxes. */
  value: string | number | (string | number)[];
}

export interface Control {
  id: string;
  name: string;
  label: string;
  hint: string;
  error: string;
  describedBy: string;
}

export interface FieldModel extends Control {
  type: NonNullable<FieldOptions['type']>;
  value: string;
  autofocus: boolean;
  autocomplete: string;
  accept: string;
}

export interface OptionsModel extends Control {
  options: (Option & { chosen: boolean })[];
  multiple: boolean;
  submitsWith: string;
}

function control(context: RenderContext, { name, label, hint = '', index, id }: Labelled): Control {
  const key = index === undefined ? name : `${name}-${index}`;
  const fullId = id ?? `field-${key}`;
  const error = context.takeRefusals(key);
  const describedBy = [hint && `${fullId}-hint`, error && `${fullId}-error`].filter(Boolean).join(' ');
  return { id: fullId, name, label, hint, error, describedBy };
}

function typedValue(context: RenderContext, { name, index = 0 }: Labelled): string | undefined {
  return context.typed?.list(name)[index];
}

export function fieldModel(context: RenderContext, options: FieldOptions): FieldModel {
  const { type = 'text', value = '', autofocus = false, autocomplete = 'off', accept = '' } = options;
  // An account's password and a PIN are never sent back; hangman's masked word is.
  const typed = autocomplete.endsWith('password') || type === 'pin' ? '' : typedValue(context, options);
  const base = control(context, options);
  const focused = base.error !== '' || (autofocus && !context.typed);
  return { ...base, type, value: typed ?? String(value), autofocus: focused, autocomplete, accept };
}

export function optionsModel(context: RenderContext, options: SelectOptions | ChoicesOptions): OptionsModel {
  const multiple = Array.isArray(options.value);
  // Unticked checkboxes send nothing, so the defaults must not be used once a form has come back.
  const typed = multiple ? context.typed?.list(options.name) : typedValue(context, options);
  const chosen = [typed ?? options.value ?? []].flat().map(String);
  return {
    ...control(context, options),
    options: options.options.map((option) => ({ ...option, chosen: chosen.includes(String(option.value)) })),
    multiple,
    submitsWith: ('submitsWith' in options && options.submitsWith) || '',
  };
}
