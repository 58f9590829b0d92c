import { readWholeNumber } from './i18n/read-number.js';

export interface Upload {
  name: string;
  bytes: Uint8Array;
  /** The file was past the form's limit, and so `bytes` is empty. */
  isTooLarge: boolean;
}

/** The fields of a posted form or of a query string. A missing field reads as empty. */
export class Form {
  readonly #fields: URLSearchParams;
  readonly #uploads: [name: string, upload: Upload][];

  constructor(fields: string | URLSearchParams = '', uploads: [name: string, upload: Upload][] = []) {
    this.#fields = new URLSearchParams(fields);
    this.#uploads = uploads;
  }

  has(name: string): boolean {
    return this.#fields.has(name);
  }

  text(name: string): string {
    return this.#fields.get(name) ?? '';
  }

  list(name: string): string[] {
    return this.#fields.getAll(name);
  }

  /** Null unless it is a whole number from `least` to `most`. */
  wholeNumber(name: string, least = 0, most: number = Number.MAX_SAFE_INTEGER): number | null {
    const number = readWholeNumber(this.text(name));
    return number !== null && number >= least && number <= most ? number : null;
  }

  oneOf<Option extends string>(name: string, options: readonly Option[]): Option | null {
    return options.find((option) => option === this.text(name)) ?? null;
  }

  /** A path on this site to go back to; anything else becomes the home page. */
  localPath(name: string): string {
    return /^\/(?![/\\])[!-~]*$/.test(this.text(name)) ? this.text(name) : '/';
  }

  upload(name: string): Upload | undefined {
    return this.uploadList(name).at(-1);
  }

  /** For a field that takes several files. */
  uploadList(name: string): Upload[] {
    return this.#uploads.flatMap(([field, upload]) => (field === name ? upload : []));
  }

  get fields(): [name: string, value: string][] {
    return [...this.#fields];
  }

  get uploads(): [name: string, upload: Upload][] {
    return [...this.#uploads];
  }

  get hasTooLargeUpload(): boolean {
    return this.uploads.some(([, { isTooLarge }]) => isTooLarge);
  }

  /** A copy with some fields replaced. */
  with(changes: Record<string, string | string[]>): Form {
    const fields = new URLSearchParams(this.#fields);
    for (const [name, values] of Object.entries(changes)) {
      const [first = '', ...rest] = [values].flat();
      fields.set(name, first);
      for (const value of rest) fields.append(name, value);
    }
    return new Form(fields, this.#uploads);
  }

  toString(): string {
    return this.#fields.toString();
  }
}
