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

/** What became of a page that its visitor had reason to expect, and where they can go instead. */
export interface Explanation {
  title: Phrase;
  text: Phrase;
  next?: { path: string; label: Phrase };
}

/** A 404 for a whole game or room. A page of it that was left open is of no more use, so htmx leaves it for `path`. */
export class DeadEnd extends Problem {
  /** An address whose GET meets this same dead end. */
  readonly path: string;
  readonly explanation: Explanation;

  constructor(path: string, explanation: Explanation) {
    super(404, explanation.text);
    this.path = path;
    this.explanation = explanation;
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
