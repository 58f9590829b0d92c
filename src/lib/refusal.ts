import type { Phrase } from './i18n/catalogue.js';

/** Why a move or a form was not accepted. It changes nothing. */
export class Refusal {
  readonly reason: Phrase;
  /** The form field to show it beside, if any. */
  readonly field: string | undefined;

  constructor(reason: Phrase, field?: string) {
    this.reason = reason;
    this.field = field;
  }
}
