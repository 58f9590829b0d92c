const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const UNSAFE: RegExp = /[&<>"'\0-\b\v-\x1f\x7f-\x9f]/;
const EVERY_UNSAFE: RegExp = new RegExp(UNSAFE, 'g');

/** Markup. Only this may be printed with `<%-`, which the type check enforces, so users' text stays text. */
export class Html {
  readonly #markup: string;

  constructor(markup: string) {
    this.#markup = markup;
  }

  toString(): string {
    return this.#markup;
  }

  /** Templates add it to a string, which looks here first. */
  [Symbol.toPrimitive](): string {
    return this.#markup;
  }
}

/** Also drops control characters, which leaves them free to serve as placeholders while a page is rendered. */
export function escapeHtml(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return UNSAFE.test(value) ? value.replace(EVERY_UNSAFE, (character) => ENTITIES[character] ?? '') : value;
}
