import type { Phrase } from '../../lib/i18n/catalogue.js';
import { messages } from '../render/messages.js';

/** Thrown by a route to answer with an error page, or with a notice where htmx asked. */
export class Problem extends Error {
  readonly status: number;
  readonly text: Phrase;

  constructor(status: number, text: Phrase) {
    super(text.in('en'));
    this.status = status;
    this.text = text;
  }
}

export function notFound(): Problem {
  return new Problem(404, messages.say('notFoundText'));
}

export function tooFast(): Problem {
  return new Problem(429, messages.say('tooFast'));
}

/** The status that Express's own middleware puts on its errors. */
export function statusOf(error: unknown): unknown {
  return error instanceof Error && 'status' in error ? error.status : undefined;
}
