import type { Form } from '../../lib/form.js';
import type { Language } from '../../lib/i18n/language.js';
import type { Refusal } from '../../lib/refusal.js';
import type { Html } from './html.js';
import { Regions } from './regions.js';

/** A template with its page model, ready to be rendered for a reader. */
export type Renderable = (context: RenderContext) => string;

/** Stands for a form token until the reply is sent, so that two renderings of the same screen are equal. */
export const TOKEN_PLACEHOLDER = '\u0002';
/** Stands for the session's token in the same way, so that two readers can share a rendering. */
export const CSRF_PLACEHOLDER = '\u0003';

export interface Reader {
  language: Language;
  hasTextBrowser?: boolean;
}

/** A form that comes back to its sender, with what they typed and what to fix. */
export interface ReturnedForm {
  typed: Form;
  refusals: Refusal[];
}

/** The state of rendering one screen for one reader. */
export class RenderContext {
  readonly language: Language;
  readonly hasTextBrowser: boolean;
  typed: Form | undefined;
  readonly regions: Regions = new Regions();
  /** Stylesheets that turn out to be needed while rendering, by their path in public/styles. */
  readonly styles: Set<string> = new Set();
  #unshown: Refusal[];

  constructor(reader: Reader, returned?: ReturnedForm) {
    this.language = reader.language;
    this.hasTextBrowser = reader.hasTextBrowser ?? false;
    this.typed = returned?.typed;
    this.#unshown = returned?.refusals ?? [];
  }

  region(render: () => string): Html {
    return this.regions.add(this.regions.capture(render));
  }

  /** Renders fields that are no part of the form that came back, whatever their names. */
  withoutForm(renderable: Renderable): string {
    const [typed, unshown] = [this.typed, this.#unshown];
    [this.typed, this.#unshown] = [undefined, []];
    const markup = renderable(this);
    [this.typed, this.#unshown] = [typed, unshown];
    return markup;
  }

  /** Takes the refusals of one field, or all that are left, so that each is shown exactly once. */
  takeRefusals(field?: string): string {
    const taken = this.#unshown.filter((refusal) => field === undefined || refusal.field === field);
    this.#unshown = this.#unshown.filter((refusal) => !taken.includes(refusal));
    return taken.map((refusal) => refusal.reason.in(this.language)).join(' ');
  }
}
