import type { Phrase } from '../../lib/i18n/catalogue.js';
import { formatDate, formatEuros, formatNumber, formatPercent } from '../../lib/i18n/format.js';
import { assetUrl } from './assets.js';
import { avatarOf, type HasAvatar } from './avatars.js';
import { CSRF_PLACEHOLDER, type Renderable, type RenderContext, TOKEN_PLACEHOLDER } from './context.js';
import { type ChoicesOptions, type FieldOptions, fieldModel, optionsModel, type SelectOptions } from './fields.js';
import { escapeHtml, Html } from './html.js';
import { asLabel } from './messages.js';
import type { Invitation, Modal, Pager, WidgetModels } from './views.js';

interface Widgets {
  template<Name extends keyof WidgetModels>(name: Name, model: WidgetModels[Name]): Renderable;
}

/** The shared pieces that any template can render, as `ui`. */
export class Ui {
  readonly #context: RenderContext;
  readonly #widgets: Widgets;

  constructor(context: RenderContext, widgets: Widgets) {
    this.#context = context;
    this.#widgets = widgets;
  }

  /** The attributes of a form that posts to `action`, through htmx where that runs. */
  posts(action: string): Html {
    const url = escapeHtml(action);
    return new Html(`method="post" action="${url}" hx-post="${url}"`);
  }

  /** The attributes of a link that htmx follows in place: to a modal, or to another view of the same match. */
  opens(href: string): Html {
    const url = escapeHtml(href);
    return new Html(`href="${url}" hx-get="${url}"`);
  }

  /** For a form that is harmless to send twice. */
  csrf(): Html {
    return new Html(`<input type="hidden" name="csrf" value="${CSRF_PLACEHOLDER}">`);
  }

  /** For a form that moves or starts a game: adds the token by which a resend counts once. `form` is unique in the page. */
  guard(form: string): Html {
    const token = `<input type="hidden" id="token-${form}" name="token" value="${form}.${TOKEN_PLACEHOLDER}">`;
    return new Html(`${this.csrf()}${this.#context.region(() => token)}`);
  }

  field(options: FieldOptions): Html {
    return this.render(this.#widgets.template('field', fieldModel(this.#context, options)));
  }

  select(options: SelectOptions): Html {
    return this.render(this.#widgets.template('select', optionsModel(this.#context, options)));
  }

  choices(options: ChoicesOptions): Html {
    return this.render(this.#widgets.template('choices', optionsModel(this.#context, options)));
  }

  /** An overlay. Refusals that no field has shown appear inside it. */
  modal(modal: Modal): Html {
    const body = this.render(modal.body);
    return this.render(this.#widgets.template('modal', { ...modal, body, alert: this.#context.takeRefusals() }));
  }

  /** A clock that runs down in CSS alone. */
  countdown(leftMs: number, totalMs: number): Html {
    const seconds = Math.ceil(leftMs / 1000);
    const digits = Array.from({ length: seconds + 1 }, (_, passed) => seconds - passed).join(' ');
    return this.render(this.#widgets.template('countdown', { leftMs, totalMs, seconds, digits }));
  }

  /** A pupil's drawing, a little taller than the text beside it. It is decoration, so show their name too. */
  avatar(pupil: HasAvatar): Html {
    const url = assetUrl(`pictures/avatars/${avatarOf(pupil)}.svg`);
    return new Html(`<img class="avatar" src="${url}" alt="" width="32" height="32">`);
  }

  pager(pager: Pager): Html {
    return this.render(this.#widgets.template('pager', pager));
  }

  /** The code and the link by which a friend joins. */
  invitation(invitation: Invitation): Html {
    return this.render(this.#widgets.template('invitation', invitation));
  }

  /** Renders a template of any folder. */
  render(renderable: Renderable): Html {
    return new Html(renderable(this.#context));
  }

  say(phrase: Phrase): string {
    return phrase.in(this.#context.language);
  }

  label(text: string): string {
    return asLabel(text, this.#context.language);
  }

  asset(name: string): string {
    return assetUrl(name);
  }

  number(value: number): string {
    return formatNumber(value, this.#context.language);
  }

  euros(value: number): string {
    return formatEuros(value, this.#context.language);
  }

  percent(share: number): string {
    return formatPercent(share, this.#context.language);
  }

  date(milliseconds: number): string {
    return formatDate(milliseconds, this.#context.language);
  }
}
