import type { Form } from '../../../lib/form.js';
import type { Language } from '../../../lib/i18n/language.js';
import { Refusal } from '../../../lib/refusal.js';
import type { Card } from '../../../quiz/dealing.js';
import { type BankLanguage, LEVELS, type Level } from '../../../quiz/details.js';
import type { Banks } from '../../../school/banks/banks.js';
import { nearestBuiltInBank } from '../../../school/banks/built-in.js';
import { readKindsLeftOut } from '../../../school/banks/selection.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Move } from '../rules/climb.js';
import { LIFELINES } from '../rules/lifelines.js';
import { messages } from '../rules/messages.js';
import type { Choices } from '../rules/state.js';

interface ChosenDeck {
  choices: Choices;
  cards: Card[];
  language: BankLanguage;
}

function readHardest(form: Form): Level | undefined {
  return LEVELS.find((level) => String(level) === (form.text('hardest') || '3'));
}

/** The choices in a form or a query, with the default for whatever is missing. */
export function readChoices(form: Form, language: Language): Choices {
  return {
    bank: form.text('bank') || nearestBuiltInBank(language),
    hardest: readHardest(form) ?? 3,
    tricky: form.text('tricky') === 'on',
  };
}

/** The query that `readChoices` reads back. */
export function queryOf({ bank, hardest, tricky }: Choices): string {
  return new URLSearchParams({ bank, hardest: String(hardest), ...(tricky && { tricky: 'on' }) }).toString();
}

export async function readDeck({ form, language }: Visit, banks: Banks): Promise<ChosenDeck | Refusal> {
  if (!readHardest(form)) return new Refusal(messages.say('badLevels'), 'hardest');
  const choices = readChoices(form, language);
  const bank = await banks.open(choices.bank, language);
  if (bank instanceof Refusal) return bank;
  const edition = await banks.narrow(bank, 'cards', readKindsLeftOut(form));
  if (edition.cards.length === 0) return new Refusal(messages.say('emptyBank'), 'bank');
  return { choices, cards: edition.cards, language: edition.language };
}

/** Every button says which question was on show. */
export function readPress<Kind extends string>(kind: Kind, form: Form): { kind: Kind; question: number } | Refusal {
  const question = form.wholeNumber('question');
  return question === null ? new Refusal(messages.say('otherQuestion')) : { kind, question };
}

export function readMove(kind: Move['kind'], form: Form): Move | Refusal {
  const press = readPress(kind, form);
  if (press instanceof Refusal) return press;
  const { question } = press;
  if (kind === 'answer') return { kind, question, form };
  if (kind !== 'lifeline') return { kind, question };
  const lifeline = form.oneOf('lifeline', LIFELINES);
  return lifeline ? { kind, question, lifeline } : new Refusal(messages.say('notALifeline'));
}

/** A class plays with lifelines unless its set-up turns them off. */
export function readWithoutLifelines(form: Form): boolean {
  return form.text('lifelines') === 'off';
}
