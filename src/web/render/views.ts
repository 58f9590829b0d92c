import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Renderable } from './context.js';
import type { Control, FieldModel, OptionsModel } from './fields.js';
import type { Html } from './html.js';

export interface Modal {
  title: Phrase;
  body: Renderable;
  /** Where closing leads. Without it the modal stays until it is answered. */
  closePath?: string;
  /** Its own address, which leads back to the page beneath once the modal makes no sense. */
  path?: string;
}

export interface Pager {
  path: string;
  page: number;
  pages: number;
}

export interface Invitation {
  code: string;
  link: string;
}

/** The templates of views/web that `ui` renders for any page. */
export interface WidgetModels {
  notes: Control;
  field: FieldModel;
  select: OptionsModel;
  choices: OptionsModel;
  modal: Omit<Modal, 'body'> & { body: Html; alert: string };
  countdown: { leftMs: number; totalMs: number; seconds: number; digits: string };
  pager: Pager;
  invitation: Invitation;
}
