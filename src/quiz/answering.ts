import type { Form } from '../lib/form.js';
import { memoised } from '../lib/memoised.js';
import type { Refusal } from '../lib/refusal.js';
import type { Content } from './content/content.js';
import { plainText } from './content/plain-text.js';
import { letterOf } from './kinds/choice/kind.js';
import { askedKindOf, type Dealt, type Shown } from './kinds/index.js';
import type { OptionNames, Response } from './kinds/kind.js';
import { asAccepted } from './parts.js';

/** A closed question, with what one player or team made of it. The response is null if they gave none. */
export interface Solution {
  question: Dealt;
  response: Response | null;
  credit: number;
}

/** A response as people read it: formatted, and as plain text. Only an option has a letter. */
export interface Wording {
  letter: string | null;
  content: Content;
  text: string;
}

/** All of a question that may reach a screen while it is open. */
export const showQuestion: (question: Dealt) => Shown = memoised((question) => askedKindOf(question).show(question));

/** Empty unless the response is one of a list of options. */
export function optionsOf(shown: Shown): Content[] {
  return askedKindOf(shown).options(shown);
}

/** Whether it is answered by filling in a form, and not by pressing an option. */
export function isFilledIn(shown: Shown): boolean {
  return optionsOf(shown).length === 0;
}

export function readResponse(question: Dealt, form: Form, names: OptionNames): Response | Refusal {
  return askedKindOf(question).read(showQuestion(question), form, names);
}

/** The question carries the teacher's rulings, so this always agrees with the log. */
export function solutionOf(question: Dealt, response: Response | null): Solution {
  const credit = response === null ? 0 : askedKindOf(question).mark(question, asAccepted(question, response));
  return { question, response, credit };
}

/** Games count only an answer that is wholly right. */
export function isRight({ credit }: { credit: number }): boolean {
  return credit === 1;
}

export function rightResponse(question: Dealt): Response {
  return askedKindOf(question).rightResponse(question);
}

export function inWords(shown: Shown, response: Response): Wording {
  const content = askedKindOf(shown).inWords(shown, response);
  return { letter: optionsOf(shown).length > 0 ? letterOf(Number(response)) : null, content, text: plainText(content) };
}

export function rightInWords(question: Dealt): Wording {
  return inWords(showQuestion(question), rightResponse(question));
}

/** What a question teaches. Unlike a key, it is the same in every copy, however shuffled or replayed. */
export function factOf(question: Dealt): string {
  return JSON.stringify([question.text, question.picture?.file, rightInWords(question).text]);
}

/** An option's letter, or else the whole response. */
export function inBrief(shown: Shown, response: Response): string {
  const { letter, text } = inWords(shown, response);
  return letter ?? text;
}
