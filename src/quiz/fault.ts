import type { Phrase } from '../lib/i18n/catalogue.js';
import { lengthOf, tidy } from '../lib/i18n/text.js';
import { type Content, countNodes, MOST_NODES } from './content/content.js';
import { plainText } from './content/plain-text.js';
import { messages } from './messages.js';

/** Why a question cannot be kept, and in which of the editor's fields. */
export class QuestionFault {
  readonly field: string;
  readonly reason: Phrase;
  /** The index of the faulty part, such as an option, if it is one in particular. */
  readonly part: number | null;

  constructor(field: string, reason: Phrase, part: number | null = null) {
    this.field = field;
    this.reason = reason;
    this.part = part;
  }
}

export function excerptOf(text: string, length = 80): string {
  const characters = [...tidy(text.trimStart().slice(0, length * 4))];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

export function exceeds(text: string | null, most: number): boolean {
  return text !== null && text.length > most && (text.length > most * 2 || lengthOf(text) > most);
}

export function textFault(
  field: string,
  content: Content | null,
  most: number,
  part?: number,
): QuestionFault | undefined {
  const text = plainText(content ?? '');
  if (text.includes('\uFFFD')) return new QuestionFault(field, messages.say('badCharacters'), part);
  if (countNodes(content ?? '') > MOST_NODES) {
    return new QuestionFault(field, messages.say('tooIntricate', { start: excerptOf(text, 25) }), part);
  }
  if (!exceeds(text, most)) return undefined;
  return new QuestionFault(field, messages.say('tooLong', { start: excerptOf(text, 25), most }), part);
}
