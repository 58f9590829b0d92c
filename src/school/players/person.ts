import { fold, lengthOf, tidy } from '../../lib/i18n/text.js';
import { Refusal } from '../../lib/refusal.js';
import { messages } from './messages.js';

export const LONGEST_NAME = 24;

export function readName(typed: string, field = 'name'): string | Refusal {
  const name = tidy(typed);
  if (fold(name) === '') return new Refusal(messages.say('nameMissing'), field);
  if (lengthOf(name) > LONGEST_NAME) return new Refusal(messages.say('nameTooLong', { most: LONGEST_NAME }), field);
  return name;
}

export function sameName(one: string, other: string): boolean {
  return fold(one) === fold(other);
}

export function refuseTakenName(name: string, others: readonly { name: string }[], field = 'name'): Refusal | null {
  const holder = others.find((other) => sameName(other.name, name));
  return holder ? new Refusal(messages.say('nameTaken', { name: holder.name }), field) : null;
}
