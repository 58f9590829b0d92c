import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../web/render/context.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { BankLanguage } from '../../details.js';
import { messages } from '../../messages.js';
import type { Look } from '../kind-views.js';

export interface ControlModel {
  id: string;
  name: string;
  language: BankLanguage;
  /** The number of a gap, which has no label around it. */
  gap: number | null;
  /** What was sent, when the form comes back. */
  value: string;
  error: string;
  hasFocus: boolean;
  unit: string | null;
  options: { value: string; text: string }[] | null;
}

/** The options of one or more lists, where everyone can read them. */
export interface Legend {
  gaps: string;
  options: { letter: string; text: Renderable }[];
}

export interface Counted {
  text: Renderable;
  count: number;
  isRight: boolean;
}

export interface RevealedPart {
  label: Renderable | null;
  /** Null if the viewer gave no response at all. */
  given: { text: Renderable | null; isRight: boolean } | null;
  /** Null where it would only repeat what was given. */
  right: Renderable | null;
  tally: { right: number; of: number; common: Counted[]; others: number } | null;
}

export interface Tick {
  letter: string;
  text: Renderable;
  isTicked: boolean;
  /** Null while it is a secret. */
  isRight: boolean | null;
  votes: { count: number; of: number } | null;
}

interface Models {
  frame: { id: string | null; classes: string; hint: Phrase | null; body: Renderable; send: Look | null };
  control: ControlModel;
  error: Pick<ControlModel, 'id' | 'error'>;
  single: ControlModel;
  rows: { language: BankLanguage; rows: { label: Renderable; control: ControlModel }[]; legends: Legend[] };
  text: { language: BankLanguage; text: Renderable; legends: Legend[] };
  waiting: {
    language: BankLanguage;
    rows: { label: Renderable | null; given: Renderable | null }[];
    legends: Legend[];
  };
  legends: { language: BankLanguage; legends: Legend[] };
  revealed: { language: BankLanguage; parts: RevealedPart[] };
  boxes: { id: string; language: BankLanguage; error: string; boxes: (Tick & { value: string })[] };
  ticks: { language: BankLanguage; ticks: Tick[] };
}

export const views = new ViewFolder('quiz/kinds/fields', messages, models<Models>());
