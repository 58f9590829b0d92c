import type { Catalogue, CatalogueName, Translate } from '../../lib/i18n/catalogue.js';
import type { Language } from '../../lib/i18n/language.js';
import type { Renderable, RenderContext } from './context.js';
import { Html } from './html.js';
import type { PageModels } from './layout.js';
import { messages as webMessages } from './messages.js';
import type { Region } from './regions.js';
import { compileTemplate, type Template } from './templates.js';
import { Ui } from './ui.js';
import type { WidgetModels } from './views.js';

/** What a template sees. */
interface Scope<Models, Name extends keyof Models, Messages extends CatalogueName> {
  /** Its page model. */
  it: Models[Name];
  t: Translate<Messages>;
  ui: Ui;
  /** Renders another template of the same folder. */
  partial<Other extends keyof Models & string>(name: Other, model: Models[Other]): Html;
  /** Like `partial`, for one whose root element has an id: it is then sent alone when only it has changed. */
  region<Other extends keyof Models & string>(name: Other, model: Models[Other]): Html;
}

export type ScopeOf<Folder, Name> =
  Folder extends ViewFolder<infer Models, infer Messages>
    ? Name extends keyof Models
      ? Scope<Models, Name, Messages>
      : 'This template has no page model in its ViewFolder'
    : never;

/** Names the page model of each template in a folder. It exists only for the type checker. */
export function models<Models>(): Models | undefined {
  return undefined;
}

const renderedOnce = new WeakMap<object, Partial<Record<Language, Region>>>();

/**
 * Marks a page model that is used again and again and never changes, so that its region is rendered once a language.
 * It must always go to the same template, which must hold no form guard.
 */
export function reusable<Model extends object>(model: Model): Model {
  if (!renderedOnce.has(model)) renderedOnce.set(model, {});
  return model;
}

/** The templates in one folder of views/, with their messages and page models. */
export class ViewFolder<Models, Messages extends CatalogueName> {
  readonly #folder: string;
  readonly #messages: Catalogue<Messages>;
  readonly #templates = new Map<string, Template>();

  constructor(folder: string, messages: Catalogue<Messages>, _models: Models | undefined) {
    this.#folder = folder;
    this.#messages = messages;
  }

  template<Name extends keyof Models & string>(name: Name, model: Models[Name]): Renderable {
    return (context: RenderContext): string => {
      const t = this.#messages.in(context.language);
      const ui = uiFor(context);
      const render = (other: string, it: unknown): string =>
        this.#compiled(other)({ it, t, ui, partial, region }).trim();
      const partial = (other: string, it: unknown): Html => new Html(render(other, it));
      const region = (other: string, it: unknown): Html => {
        const cached = (typeof it === 'object' && it && renderedOnce.get(it)) || {};
        const known = cached[context.language] ?? context.regions.capture(() => render(other, it));
        cached[context.language] = known;
        return context.regions.add(known);
      };
      return render(name, model);
    };
  }

  #compiled(name: string): Template {
    let template = this.#templates.get(name);
    if (!template) {
      template = compileTemplate(`${this.#folder}/${name}`);
      this.#templates.set(name, template);
    }
    return template;
  }
}

/** The templates of views/web. They are declared here because every other folder's `ui` renders them. */
export const webViews = new ViewFolder('web', webMessages, models<PageModels & WidgetModels>());

export function uiFor(context: RenderContext): Ui {
  return new Ui(context, webViews);
}
