import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Option } from '../../../web/render/fields.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { Content } from '../../content/content.js';
import { renderInline } from '../../content/views.js';
import type { BankLanguage } from '../../details.js';
import { messages } from '../../messages.js';
import type { AskedKind, Response } from '../kind.js';
import type { Answering, Revealing } from '../kind-views.js';

/** One thing to type, choose from a list or tick. */
export interface AnswerField {
  label: Content;
  control: { type: 'text' | 'number' } | { type: 'list'; options: Option[] } | { type: 'tick'; value: string };
}

interface Models {
  answering: Omit<Answering<unknown>, 'shown'> & {
    name: 'answer' | 'part';
    hint: Phrase | null;
    fields: (Omit<AnswerField, 'label'> & { label: Renderable })[];
    given: Renderable | null;
  };
  revealing: { language: BankLanguage; given: Renderable | null; right: Renderable };
}

export const views = new ViewFolder('quiz/kinds/fields', messages, models<Models>());

/** The form of a kind that is answered by filling in fields and pressing Send. */
export function fieldsAnswering<Question, Shown>(
  kind: AskedKind<Question, Shown>,
  model: Answering<Shown>,
  { name, hint = null, fields }: { name: 'answer' | 'part'; hint?: Phrase | null; fields: AnswerField[] },
): Renderable {
  const { shown, response } = model;
  return views.template('answering', {
    ...model,
    name,
    hint,
    fields: fields.map(({ label, control }) => ({ control, label: renderInline(label) })),
    given: response === undefined || response === null ? null : renderInline(kind.inWords(shown, response)),
  });
}

/** The right answer in words, under what was given if that was not right. */
export function wordsRevealing<Question, Shown>(
  kind: AskedKind<Question, Shown>,
  { question, response, credit, language }: Revealing<Question>,
): Renderable {
  const inWords = (said: Response): Renderable => renderInline(kind.inWords(kind.show(question), said));
  const given = response !== null && credit < 1 ? inWords(response) : null;
  return views.template('revealing', { language, given, right: inWords(kind.rightResponse(question)) });
}
