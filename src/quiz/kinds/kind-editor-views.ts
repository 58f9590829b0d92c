import type { Form } from '../../lib/form.js';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Refusal } from '../../lib/refusal.js';
import type { Renderable } from '../../web/render/context.js';
import type { Content } from '../content/content.js';
import type { BankLanguage, Details } from '../details.js';
import type { QuestionFault } from '../fault.js';

/** One of the editor's fields that takes formatted text, and so can take a picture. */
export interface ContentField {
  name: string;
  index: number;
  label: Phrase;
}

/** A kind's part of the bank's pages. Its `form` is the editor's own as it was last sent, and is empty at first. */
export interface KindEditor<Question> {
  /** Its name on a button, the title of the page that adds one, and the label of its text. */
  labels(question: Question): Record<'name' | 'add' | 'text', Phrase>;
  /** Its own fields, inside the editor's form. */
  editing(question: Question, form: Form, language: BankLanguage): Renderable;
  contentFields?(question: Question, form: Form): ContentField[];
  /** What the text's field shows, where that is not simply the text. */
  typedText?(question: Question): Content;
  /** The question that those fields hold, not yet checked. `before` is the one that the editor opened. */
  readEditor(form: Form, details: Details, before: Question): Question | Refusal;
  /** The field beside which to show a fault, where that is not simply the fault's own. */
  fieldOf?(fault: QuestionFault, form: Form): string;
  tags?(question: Question): Phrase[];
}
